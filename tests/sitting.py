"""The page's app under CPython, with a clock that the test moves."""

from random import Random

from tests.arrange import bytes_for, scripted
from ui.app import App
from ui.draw.ending import end_screen
from ui.draw.table import table_screen
from ui.layout import Size

SMALL_PHONE = Size(320, 568, 14)
WHIM = bytes(16)  # The browser tests give the page the same.


class Memory(dict):
    """Stands where the browser's storage does."""

    full = False

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full


class Sitting:
    def __init__(self, query="", deal=None, script=(), seed=0, storage=None):
        self.now = 0.0
        self.motion = []
        chance = scripted(bytes_for(deal) if deal else script, seed)
        self.app = App(Memory() if storage is None else storage, query, chance, Random(WHIM))

    @property
    def table(self):
        return self.app.table

    def act(self, action, piece_id=""):
        self.app.act(action, piece_id)
        self.motion += self.app.advance(self.now)

    def tap(self, *cards):
        for card in cards:
            self.act("card", next(p.id for p in self.table.scene.hand if str(p.card) == card))

    def step(self, most=float("inf")):
        wait = self.app.wait
        self.now += most if wait is None else min(wait + 1e-6, most)
        self.motion += self.app.advance(self.now)

    def wait(self, seconds):
        until = self.now + seconds
        while self.now < until - 1e-9:
            self.step(until - self.now)

    def until_needed(self):
        while self.app.screen == "table" and not self.app.my_turn:
            assert self.app.wait is not None, "the table has frozen"
            self.step()
        return self

    def start(self):
        self.act("solo")
        return self.until_needed()

    def picture(self):
        table = self.table
        if table.ending:
            return end_screen(table, table.ending)
        return table_screen(table, self.app.preferences.sort, self.app.hurried, SMALL_PHONE)

    def find(self, attribute):
        return [node for node in walk(self.picture()) if attribute in node.attributes]

    def values(self, attribute):
        return [node.attributes[attribute] for node in self.find(attribute)]

    def text(self, attribute):
        return " ".join(map(text_of, self.find(attribute)))


def walk(node):
    yield node
    if not isinstance(node.content, str):
        for child in node.content:
            yield from walk(child)


def text_of(node):
    return " ".join(it.content for it in walk(node) if isinstance(it.content, str))


def script_for_big_hand(query, size):
    """Random bytes under which a player who only ever picks comes to hold this many cards."""
    for seed in range(2000):
        script = list(Random(seed).randbytes(3000))
        sitting = Sitting(query, script=script).start()
        while sitting.app.my_turn and len(sitting.table.scene.hand) < size:
            sitting.act("pick")
            sitting.until_needed()
        if sitting.app.my_turn and len(sitting.table.scene.hand) == size:
            return script
    raise AssertionError(f"no deal leads to a hand of {size}")
