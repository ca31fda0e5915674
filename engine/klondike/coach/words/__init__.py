"""A move's harm in words, which the tutor, the review and a hint's aside all share.

They are as true before the move as after it. A card is said to need something only if the better
line, as it is shown, goes on to move it. Any other harm is told by what is better kept.
"""
