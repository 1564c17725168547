"""Several phones on a pretend network."""

from itertools import count

from tests.support.sitting import Sitting
from whot._mesh.transport import Device, OwnEnds
from whot._net.reach import Reach
from whot._net.sdp import Candidate, Endpoint, Route


class Ether:
    """Opens a link once each of its two ends is aimed at the other, and both can be reached."""

    def __init__(self):
        self.phones, self.ends, self.later = [], {}, []
        self.routed = True
        self.minute = 30_000_000
        self.one_network = False  # If so, or with a relay, a port that no code has named is found.
        self.reach = Reach.KEEPS_PORTS
        self.stale = set()  # Ends whose router has forgotten them.
        self.sent = []  # Every message, with the link that it went out on.
        self.apart = set()  # Pairs of phones between which nothing gets through.
        self.asleep = set()
        self.tap = lambda sender, receiver, text: None
        self._made = count()

    def phone(self, query="timer=0&speed=fast", storage=None, seed=None):
        def connect(connection):
            phone.radio, phone.connection = Radio(self, next(self._made), phone), connection
            return phone.radio

        seed, rng = (len(self.phones), len(self.ends)) if seed is None else (seed, seed)
        phone = Sitting(query, seed=seed, storage=storage, connect=connect, rng=rng)
        self.phones.append(phone)
        self.run(0.05)
        return phone

    def unplug(self, phone, hang_up=False):
        """Its page is gone. A browser that has time to may close its channels."""
        self.phones.remove(phone)
        phone.close()
        for link in list(phone.radio.own):
            phone.radio.close(link, hang_up)

    def move(self, phone):
        """To another network, which ends all its links in silence."""
        self.stale |= set(phone.radio.own.values())

    def part(self, one, *others):
        self.apart |= {frozenset((one, it)) for it in others or self.phones}

    def mend(self):
        self.apart.clear()

    def carries(self, one, other):
        return other not in self.asleep and frozenset((one, other)) not in self.apart

    def run(self, seconds=0.5, step=0.05):
        for _ in range(round(seconds / step)):
            self.deliver()
            for phone in self.phones:
                if phone in self.asleep:
                    phone.now += step
                else:
                    phone.step(step)

    def wait(self, seconds):
        """Unlike `run`, which may stop short, this moves every clock on by the whole time."""
        for _ in range(round(seconds / 0.5)):
            self.deliver()
            for phone in self.phones:
                phone.now += 0.5
                if phone not in self.asleep:
                    phone.advance()

    def deliver(self):
        """What can't get through waits, in order, as it does on a reliable channel."""
        later, self.later, held = self.later, [], []
        for it in later:
            sender, receiver, news, *details = it
            if not self.carries(sender, receiver) and (sender or receiver in self.asleep):
                held.append(it)
            elif receiver in self.phones:
                news(*details)
        self.later[:0] = held


class Radio:
    aims_twice = True  # As Chromium does, and Firefox doesn't.
    device = Device("Chrome 156 on Android 14", loses_ports=False, installed=False)
    clock_error = 0  # Minutes.

    def __init__(self, ether, number, phone):
        self.ether, self.phone, self.own, self.aimed, self.far = ether, phone, {}, {}, {}
        self.spares = set()
        self._fingerprint = bytes([number % 256]) * 32

    def minute(self):
        return self.ether.minute + self.clock_error

    def offer(self, links, spare=False, late=False):
        ether = self.ether
        for link in links:
            route = Route.LOCAL if ether.reach is Reach.LOCAL else Route.PUBLIC
            address = f"192.0.2.{1 if ether.one_network else self._fingerprint[0]}"
            at = () if late and link == links[-1] else (Candidate(route, address, len(ether.ends)),)
            self.own[link] = Endpoint(f"{len(ether.ends):05}", "p" * 24, self._fingerprint, at)
            ether.ends[self.own[link]] = (self, link)
        self.spares |= set(links if spare else ())
        ends = OwnEnds(tuple(map(self.own.get, links)), ether.reach, True)
        self._tell(None, "described", links[0], ends)

    def answer(self, links, invites):
        self.offer(links)
        for link, invite in zip(links, invites, strict=True):
            self.aim(link, invite)

    def aim(self, link, end):
        ether, own = self.ether, self.own.get(link)
        if link in self.aimed and not self.aims_twice:
            self._tell(None, "broke", link, "no")
            return
        self.aimed[link] = end
        other, theirs = ether.ends[end]
        if own and not own.candidates and link not in self.far:  # A late slot opens its port now.
            (ether.stale.discard if ether.one_network else ether.stale.add)(own)
        if ether.routed and own and other.aimed.get(theirs) == own and not {own, end} & ether.stale:
            self.far[link], other.far[theirs] = (other, theirs), (self, link)
            other._tell(self.phone, "opened", theirs)
            self._tell(other.phone, "opened", link)

    def send(self, link, text):
        self.ether.sent.append((link, text))
        if self._is_open(link):
            other, theirs = self.far[link]
            self.ether.tap(self.phone, other.phone, text)
            other._tell(self.phone, "heard", theirs, text)

    def close(self, link, hang_up=True):
        if hang_up and self._is_open(link):
            other, theirs = self.far[link]
            other._tell(self.phone, "closed", theirs)
        for held in (self.own, self.aimed, self.far):
            held.pop(link, None)

    def _is_open(self, link):
        return link in self.far and not {self.own[link], self.aimed[link]} & self.ether.stale

    def _tell(self, sender, news, link, *details):
        self.ether.later.append((sender, self.phone, self._hear, news, link, *details))

    def _hear(self, news, link, *details):
        if link in self.own:
            getattr(self.listener, news)(link, *details)

    def ask_for_camera(self, then):
        self.ether.reach = Reach.LOCAL
        self.ether.later.append((None, self.phone, then, True))

    def test_servers(self, report):
        self.ether.later.append((None, self.phone, report, {}))


def paste(ether, phone, text):
    phone.app.change("code", text)
    phone.act("connect")
    ether.run(0.8)


def invite(ether, host, action="invite"):
    host.act(action)
    assert host.text("data-code-out") == ""
    ether.run()
    return host.text("data-code-out")


def reply_to(ether, code, name="", **options):
    guest = ether.phone(**options)
    guest.app.follow(f"#{code}")
    if name:
        guest.app.change("name", name)
    ether.run()
    return guest, guest.text("data-code-out")


def seat_a_guest(ether, host, **options):
    guest, reply = reply_to(ether, invite(ether, host), **options)
    paste(ether, host, reply)
    return guest
