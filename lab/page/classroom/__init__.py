"""The teacher's view: the class roster, its grades and its tournament."""

from game.saves.store import Store
from lab.classroom.roster import Roster
from lab.page.classroom.marks import GradingPanel
from lab.page.classroom.pupils import RosterPanel
from lab.page.classroom.tournament import TournamentPanel
from lab.page.classroom.work import ClassroomJob
from lab.page.viewer import ReplayViewer


class Classroom:
    """Creates and connects the panels of the teacher's view."""

    def __init__(self, store: Store, viewer: ReplayViewer) -> None:
        roster = Roster(store)
        work = ClassroomJob(roster)
        reports = GradingPanel(roster, work, viewer), TournamentPanel(roster, work, viewer)
        RosterPanel(store, roster, [report.redraw for report in reports])
