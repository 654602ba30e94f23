def turn(view):
    (x, y), (apple_x, apple_y) = view.head, view.apple
    if apple_x != x:
        return "right" if apple_x > x else "left"
    return "down" if apple_y > y else "up"
