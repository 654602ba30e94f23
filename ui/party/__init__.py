"""What a match adds to the page: its podium and, for a party, a seat in each corner."""

from game.session.session import Session
from ui.party.corners import Corners
from ui.party.podium import Podium
from ui.party.seats import Seats


class Party:
    def __init__(self, session: Session) -> None:
        Seats(session)
        Corners(session)
        Podium(session)
