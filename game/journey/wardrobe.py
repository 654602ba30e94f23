"""What stars earn. static/styles/wardrobe.css draws each by its name."""

# The stars that each needs, of 90.
SKINS = {"meadow": 0, "coral": 3, "tiger": 12, "frost": 27, "candy": 45, "galaxy": 66, "gold": 90}
FRUITS = {"apple": 0, "orange": 7, "cherry": 18, "melon": 36, "strawberry": 55, "starfruit": 78}
