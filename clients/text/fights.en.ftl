## A fight that is played back

field = Battlefield
field-square = Square { $x }, { $y }
fight-play = Play
fight-pause = Pause
fight-again = Watch again
fight-back = One tick back
fight-forward = One tick on
fight-skip = Skip to the end
fight-speed = Speed
fight-timeline = The course of the fight
fight-tick = Tick { $tick } of { $ticks }
fight-ours = Your side
fight-theirs = Enemies
fight-dealt = Dealt
fight-taken = Taken
fight-healed = Healed
