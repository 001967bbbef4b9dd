## A game in which all players are one team

run-new = New run
run-start = Start the run
run-alone = on your own
run-gathering = Gathering the team
run-starts-when-full = The run starts when every place is taken.
run-invited = You are invited to join a team in { $game }.
run-resign = Give up the run
run-resign-confirm = Give up this run for good?
run-resign-help = To take a break, just leave: the run is saved.
run-resign-team = The rest of the team goes on without you.
run-away = { $name } is away. The team can go on meanwhile.
run-again-offered = The team is gathering for a new run.
run-again-join = Join the new run
