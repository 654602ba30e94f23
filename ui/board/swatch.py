"""A small sample of a snake."""


def snake_swatch(snake: int, attributes: str = "") -> str:
    """Pieces like the board's own, so that they look as they will there in any theme."""
    scales = (f'<i class="middle left-right skin-{snake} tone-{tone}"></i>' for tone in (0, 1))
    return f'<i class="swatch snake" {attributes}>{"".join(scales)}</i>'
