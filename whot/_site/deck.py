"""One SVG symbol for each card, put together from the shapes in static/art/cards.svg."""

from .._game.cards import Card, Suit, deck


def symbols() -> str:
    return "".join(map(_symbol, dict.fromkeys(deck(whots=True))))


def _symbol(card: Card) -> str:
    corner = f'<text x="20.5" y="30" class="card-number">{card.number}</text>'
    if card.suit:
        corner += f'<use href="#{card.suit}" x="11.5" y="35" width="18" height="18"/>'
        middle = f'<use href="#{card.suit}" x="28" y="48" width="44" height="44"/>'
    else:
        corner += '<text x="20.5" y="49" class="card-number card-w">W</text>'
        middle = '<use href="#whot-burst"/>'
    if card.suit is Suit.STAR:
        middle = (
            '<use href="#star" x="21" y="39" width="58" height="58"/>'
            f'<text x="50" y="76" class="card-double">{card.value}</text>'
        )
    return (
        f'<symbol id="{card}" viewBox="0 0 100 140"><use href="#card-face"/>'
        f'<g fill="#7b1226">{middle}{corner}<g transform="rotate(180 50 70)">{corner}</g></g>'
        "</symbol>"
    )
