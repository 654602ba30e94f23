"""Shows the tournament's table and bracket. Clicking a bot or a pairing lists its rounds."""

from game.query import SEEDS
from game.runs.codec import decode
from lab import words
from lab.classroom.results import read_tournament, write_tournament
from lab.classroom.roster import Roster
from lab.classroom.sheets import table_sheet
from lab.classroom.tournament import Pairing, RoundResult, TableRow, Tournament
from lab.page.classroom.markup import Markup, row, table, tag
from lab.page.classroom.report import Report
from lab.page.classroom.work import ClassroomJob, caption_of
from lab.page.viewer import ReplayViewer
from lab.play.notes import Notes
from ui.browser.dom import by_id, if_available, listen, make, spawn
from ui.browser.page import DomEvent, document
from ui.text.translation import _

CUP = Markup(
    '<svg aria-hidden="true" viewBox="0 0 24 24"><path d="M6 5H2q0 7 6 7m10-7h4q0 7-6 7" '
    'fill="none"/><path d="M6 3h12q0 11-4.5 12v3l3.5 3H7l3.5-3v-3Q6 14 6 3"/></svg>'
)


class TournamentPanel(Report[Tournament]):
    """The panel in which a teacher runs a tournament and watches its rounds."""

    def __init__(self, roster: Roster, work: ClassroomJob, viewer: ReplayViewer) -> None:
        super().__init__("tournament", roster, work, viewer)
        self._listed: list[RoundResult] = []
        # This bot plays in every listed round, and always has the first colour.
        self._followed = ""
        listen(by_id("tournament"), "click", lambda _: self._start_tournament())
        listen(
            by_id("export-table"),
            "click",
            lambda _: self._download_csv(table_sheet(self._shown, self._entries)),
        )
        listen(by_id("present"), "click", lambda _: spawn(_toggle_full_screen()))
        listen(by_id("league-table"), "click", self._pick_bot)
        listen(by_id("bracket"), "click", self._pick_pairing)
        listen(by_id("bouts"), "change", lambda event: self._watch(int(event.target.value)))
        if self._results:
            by_id("contest-seed").value = str(self._results.seed)

    def _deserialise(self, text: str) -> Tournament:
        return read_tournament(text)

    def _serialise(self, work: Tournament) -> str:
        return write_tournament(work)

    def _start_tournament(self) -> None:
        """Start a tournament on the typed seed, or say why that is not possible."""
        typed = by_id("contest-seed").value.strip()
        if not (typed.isdecimal() and int(typed) < SEEDS):
            self._work.show_status(_("A seed is a whole number below {limit}.").format(limit=SEEDS))
        elif bots := self._work.bots(minimum=2):
            by_id("bout-picker").hidden = True
            self._run(Tournament(bots, int(typed)))
            by_id("contest").scrollIntoView(block="start")

    def _bot_name(self, bot: str) -> str:
        return self._entries[bot].name

    # Drawing.

    def _draw(self) -> None:
        tournament = self._shown
        headings = _("Place"), _("Bot"), _("Points"), _("Won"), _("Drawn"), _("Lost"), _("Apples")
        standings = tournament.table()
        self._places = {totals.bot: place for place, totals in enumerate(standings, 1)}
        rows = [self._row(totals) for totals in standings]
        for key in self._entries:
            if key not in self._places:
                blanks = [tag("td")] * (len(headings) - 2)
                rows.append(row([tag("td"), self._name_cell(key), *blanks], _("Not run yet")))
        # A round of a bot that has since been deleted can no longer be named.
        if any(bot not in self._entries for result in self._listed for bot in result.bots):
            by_id("bout-picker").hidden = True
        heads = (tag("th", each) for each in headings)
        by_id("league-table").innerHTML = table(heads, rows, caption_of(tournament))
        by_id("bracket").innerHTML = self._bracket() if tournament.bracket else ""
        if self._results and self._results.bracket and not tournament.bracket:
            self._work.show_status(_("A finalist has been deleted. Run the tournament again."))
        by_id("level-ties").hidden = not tournament.bracket
        by_id("export-table").hidden = not tournament.rounds
        by_id("present").hidden = not getattr(document, "fullscreenEnabled", False)

    def _row(self, totals: TableRow) -> Markup:
        name, note = tag("button", tag("bdi", self._bot_name(totals.bot)), value=totals.bot), ""
        if totals.forfeits:
            count = _("Forfeits: {count}.").format(count=len(totals.forfeits))
            note = f"{count} {words.reason(totals.forfeits[0])}"
        figures = totals.points, totals.won, totals.drawn, totals.lost, totals.apples
        pairings = (pairing for stage in self._shown.bracket for pairing in stage)
        kind = "through" if any(totals.bot in pairing.bots for pairing in pairings) else ""
        cells = (tag("td", figure) for figure in figures)
        rank = tag("td", tag("b", self._places[totals.bot], kind=kind))
        return row([rank, self._name_cell(totals.bot, name), *cells], note)

    def _bracket(self) -> str:
        tournament, columns = self._shown, []
        for number in range(tournament.finalists.bit_length() - 1):
            pairings = [tag("span", kind="tie")] * (tournament.finalists >> number + 1)
            if number < len(tournament.bracket):
                pairings = [
                    self._pairing_button(pairing, f"{number} {at}")
                    for at, pairing in enumerate(tournament.bracket[number])
                ]
            columns.append(tag("div", *(tag("div", pairing) for pairing in pairings), kind="stage"))
        if tournament.champion is None:
            return "".join([*columns, tag("p", CUP, kind="champion")])
        name = tag("small", _("Champion")), tag("bdi", self._bot_name(tournament.champion))
        return "".join([*columns, tag("p", CUP, *name, kind="champion crowned")])

    def _pairing_button(self, pairing: Pairing, value: str) -> Markup:
        def side(bot: str) -> Markup:
            kind = "won" if bot == pairing.winner else ""
            place = tag("small", self._places[bot])
            name = tag("bdi", self._bot_name(bot))
            return tag("span", place, name, tag("b", pairing.wins(bot)), kind=kind)

        return tag("button", *map(side, pairing.bots), kind="tie", value=value)

    # Watching.

    def _pick_bot(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            bot = button.value
            self._list_rounds([result for result in self._shown.rounds if bot in result.bots], bot)

    def _pick_pairing(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            stage, at = map(int, button.value.split())
            pairing = self._shown.bracket[stage][at]
            self._list_rounds(list(pairing.rounds), pairing.bots[0])

    def _list_rounds(self, rounds: list[RoundResult], followed: str) -> None:
        """Fill the menu of rounds and replay the first. Bot `followed` has player 1's colour."""
        self._listed, self._followed = rounds, followed
        options = (
            make("option", self._label(result), value=str(n)) for n, result in enumerate(rounds)
        )
        by_id("bouts").replaceChildren(*options)
        by_id("bout-picker").hidden = not rounds
        if rounds:
            self._watch(0)

    def _label(self, result: RoundResult) -> str:
        """Return a round's menu label, such as "Ana 1–0 Ben"."""
        first, second = (f"\u2068{self._bot_name(bot)}\u2069" for bot in result.bots)
        score = "–".join(str(int(result.winner == bot)) for bot in result.bots)
        return f"{first} {score} {second}"

    def _watch(self, index: int) -> None:
        result = self._listed[index]
        names = self._bot_name(result.bots[0]), self._bot_name(result.bots[1])
        side = result.bots.index(self._followed)
        self._viewer.show(
            decode(result.replay),
            Notes(),
            words.with_names(result.ending, *names),
            names=names,
            side=side,
        )
        self._viewer.reveal()


async def _toggle_full_screen() -> None:
    with if_available:
        if document.fullscreenElement:
            await document.exitFullscreen()
        else:
            await document.documentElement.requestFullscreen()
        by_id("contest").scrollIntoView(block="start")
