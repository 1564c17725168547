"""The statistics page: totals, the puzzles, each character's score, each kind of game, backups."""

from whot._setup.characters import CHARACTERS
from whot._setup.days import Today
from whot._setup.ladder import RUNGS

from ...actions import Action, Dialog
from ...parts.player import StatisticsView
from ...storage.backup import FILE_NAME
from ...storage.puzzles import TRIES, Efforts, streaks
from ...storage.rivalry import Rivalry
from ...storage.statistics import KINDS, Tallies
from ...text import ladder_words, words
from ...text.words import say
from ..challenges.calendar import week
from ..friends.kept_table import table_cards
from ..widgets.nodes import Node, art, el, popup
from ..widgets.tools import tool
from .importing import import_question


def statistics(shown: StatisticsView) -> Node:
    if shown.importing:
        return import_question(*shown.importing)
    tallies, efforts, rivalry, today = shown.tallies, shown.efforts, shown.rivalry, shown.today
    problem = shown.import_problem and f"{shown.import_problem} {say('Nothing has been changed.')}"
    problem = problem or shown.notice
    return popup(
        Dialog.STATISTICS,
        say("Statistics"),
        el(
            "div.scrolls.statistics",
            _totals(tallies)
            if tallies
            else el("p", text=say("Finish a game, and it is counted here.")),
            [el("h2", text=say("Your tables")), table_cards(shown.tables, Action.STANDINGS)]
            if shown.tables
            else None,
            _puzzles(efforts, today),
            _rivals(rivalry),
            _cloths(rivalry) if rivalry.climbed else None,
            _tallies(tallies) if tallies else None,
            tabindex="0",
            role="group",
            aria_label=say("Statistics"),
        ),
        el("p.notice", text=problem, role="alert", data_error=True) if problem else None,
        el("p.notice", text=say("Imported."), role="status") if shown.imported else None,
        _files(),
    )


def _figures(*figures: tuple[str, object]) -> Node:
    return el("dl.figures", (el("div", el("dt", text=a), el("dd", text=b)) for a, b in figures))


def _totals(tallies: Tallies) -> Node:
    games, wins = _games(tallies), sum(it.wins for it in tallies.values())
    rate = f"{wins / (games or 1):.0%}"
    return _figures((say("Played"), games), (say("Won"), wins), (say("Win rate"), rate))


def _puzzles(efforts: Efforts, today: Today) -> list[Node | None]:
    misses = [it.misses for it in efforts.values() if it.done]
    counts = [misses.count(n) for n in range(TRIES + 1)]
    names = say("First try"), say("Second try"), say("Third try"), say("Out of tries")
    bars = (
        el("li", el("span", text=name), _bar(count, len(misses)), el("b", text=count))
        for name, count in zip(names, counts, strict=True)
    )
    run, solved = streaks(efforts, today), sum(counts[:TRIES])
    figures = (say("Streak"), run.current), (say("Best"), run.best), (say("Solved"), solved)
    return [
        *week(say("Daily puzzle"), efforts, today),
        _figures(*figures) if misses else None,
        el("ul.bars", bars) if misses else None,
    ]


def _bar(part: int, whole: int) -> Node:
    return el("i.bar", style=f"--share:{part / (whole or 1):.0%}")


def _rivals(rivalry: Rivalry) -> list[Node]:
    def row(avatar: str) -> Node:
        name, (wins, losses) = CHARACTERS[avatar].name, rivalry.score(avatar)
        return el(
            "li",
            el("span", art(f"avatar-{avatar}", "avatar"), el("span", text=name)),
            _bar(wins, wins + losses),
            el("b", text=f"{wins}–{losses}", aria_hidden="true"),
            el("span.unseen", text=ladder_words.score(name, wins, losses)),
            data_head_to_head=f"{wins}-{losses}",
            data_met=wins + losses > 0,
        )

    climbed = el(
        "button.quiet", text=ladder_words.climbed(rivalry.climbed), data_action=Action.LADDER
    )
    return [
        el("div.heading", el("h2", text=say("Head to head")), climbed),
        el("ul.bars", map(row, RUNGS)),
    ]


def _cloths(rivalry: Rivalry) -> list[Node]:
    def swatch(avatar: str) -> Node:
        name = CHARACTERS[avatar].name if avatar else "Adire"
        return el(
            "button",
            el("i.cloth", art("tick"), data_cloth=avatar),
            el("span", text=name),
            data_action=Action.CLOTH,
            data_argument=avatar,
            aria_pressed=str(avatar == rivalry.cloth).lower(),
        )

    return [el("h2", text=say("Your cloth")), el("div.cloths", map(swatch, ("", *rivalry.beaten)))]


def _games(tallies: Tallies) -> int:
    return sum(it.games for it in tallies.values())


def _tallies(tallies: Tallies) -> list[Node]:
    titles = (say("Game"), say("Games"), say("Wins"), say("Streak"), say("Best"))
    rows = (
        el(
            "tr",
            el(
                "th",
                el("b", text=words.choice("mode", mode)),
                el("small", text=words.choice("level", level)),
                scope="row",
            ),
            (el("td", text=number) for number in tallies[mode, level]),
            data_tally=f"{mode} {level}",
        )
        for mode, level in KINDS
        if (mode, level) in tallies
    )
    head = el("thead", el("tr", (el("th", text=it, scope="col") for it in titles)))
    return [el("h2", text=say("By game and level")), el("table.tallies", head, el("tbody", rows))]


def _files() -> list[Node]:
    choose = el("input", type="file", name="backup", accept=".json,application/json,text/plain")
    export = tool(Action.EXPORT, "save", say("Export"), data_file=FILE_NAME)
    import_ = el("label.tool", art("open"), el("span", text=say("Import")), choose)
    return [
        el("div.tools.wide", export, import_),
        el("p.hint", text=say("One file holds all this, and your settings.")),
    ]
