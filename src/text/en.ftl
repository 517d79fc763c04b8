### Everything that the game says, in English. The syntax is at https://projectfluent.org.
### An id that code no longer uses, or one that it lacks, fails `tests/core/messages.rs`.
### The other languages are in `assets/languages/`.

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
pushes =
    { $pushes ->
        [one] { $pushes } push
       *[other] { $pushes } pushes
    }
date = { weekday } { $day } { month } { $year }
month-and-year = { month } { $year }
short-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } and { pushes }
saving-moves-for-pushes = { moves } for { pushes } more
saving-pushes-for-moves = { pushes } for { moves } more
weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Words that several screens share

nothing-pasted = Nothing was pasted: { $cause }
map = Map
packs = Packs
daily-puzzle = Daily puzzle
place-in-shift = shift { $shift }, { $number } of { $total }
saving-again = Progress is being saved again
restore-a-backup = Restore a backup
settings = Settings
backup = Backup
restore = Restore
heading-pushes = Pushes
forward = Forward
backward = Backward
let-go = Let go
change = Change
cancel = Cancel
continue = Continue
levels = Levels
share = Share
next-level = Next level
game-name = Sokoban
credits = Credits
next-crate = Next crate
play = Play
solved = Solved
copy = Copy
paste = Paste
none-yet = None yet
use = Use
select = Select
resume = Resume
title-screen = Title screen
next-pack = Next pack
next-world = Next world
world-of-all = World { $number } of { $total }
skip = Skip
menu-more = More
edit = Edit
options = Options
delete = Delete
remove = Remove
export-the-pack = Export the pack
heading-crates = Crates
no-answer-yet = No answer yet
done = Done
undo = Undo
redo = Redo
menu = Menu
dead-squares-note = Floor from which no crate can reach a goal.
next-unsolved = Next unsolved
endless = Endless
back = Back
levels-so-far = Levels so far
add-a-skin = Add a skin
in-progress = In progress
levels-count =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
find-a-level = Find a level
how-to-play = How to play
step = Step
heading-moves = Moves
watch = Watch
out-of = / { $total }
unplayable = Unplayable
best = best { $best }
par = par { $pushes }
lines = Lines
timeline = Timeline
less = Less
more = More
copy-the-level = Copy the level
solutions = Solutions

## The title, the map, How to play and the ending

credits-puzzle-detail = The puzzle was invented by Hiroyuki Imabayashi
credits-code-art-and-sound = Code, art and sound
credits-code-art-and-sound-detail = Made for this game by AI models
credits-levels-detail = After First Steps, found by the game's own generator, and then chosen
credits-bevy = Bevy
credits-bevy-detail = The engine, by the Bevy contributors
credits-inter = Inter
credits-inter-detail = The typeface, by the Inter Project Authors, under the SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = The Chinese and Japanese typeface, by Adobe and Google, under the same licence
credits-translations = Translations
credits-translations-detail = By an AI model. No native speaker has checked them
credits-translations-note = To correct one or add one, edit one file in assets/languages/ of the game's source.
other-packs = Other packs
credits-other-packs-detail = Belong to their authors, who are named with each pack where it says
credits-version = Version { $version }
ending-all-stars = Every crate is home, and not a push was wasted.
ending-all-solved = Every crate is home. Thank you for playing.
ending-some-left =
    { $levels ->
        [one] That was the finale, with { $levels } level still to solve.
       *[other] That was the finale, with { $levels } levels still to solve.
    }
ending-all-aboard = All aboard
ending-last-train = The last train leaves
ending-world = { $solved } of { $levels } solved, in { pushes }
ending-the-end = The end
help-push = Push
help-push-detail = Push every crate onto a goal, one crate at a time.
help-never-pull = Never pull
help-never-pull-detail = A crate in a corner is stuck. Undo is always there, and every move is saved.
help-stars = Stars
help-stars-detail = Stars go by pushes: match the par for three. The fewest moves then earn a medal.
help-hints = Hints
help-hints-detail = The first hint is a free nudge. Being shown the way makes your stars hollow.
help-controls-detail = Choose this for every key, button and gesture.
help-on-moving = The left stick works too. With a mouse, click a square to walk there, and drag a crate to push it.
help-on-undo = Hold it to go on.
help-on-undo-push = A whole push, with the walk that led to it.
help-on-hint = First a free nudge. Press on for the crate, its route and the pushes, which count as help.
help-on-let-go = Walk away from a crate without pulling it. Press it again to take hold.
help-on-line-ends = The line ahead is kept, even if you walk about.
help-on-lines = Every line that you have left behind. It is under Menu > Tools too.
help-on-timeline = Go anywhere in your moves. It is under Menu > Tools too.
help-on-turn-round = Pull the crates off the goals. When your two lines meet, you have won.
help-on-restart = A restart can be undone.
help-on-other-levels = No level is locked, and each one waits as you left it.
help-on-cursor = Point at a square to walk there, or at a crate and then at where it should go.
help-on-zoom = The wheel zooms too. Pan with the right stick, or drag with the right button.
help-on-paste = Moves are played from where you stand. Levels are added to your packs.
help-step-detail = Swipe anywhere. Keep your finger down to walk on
help-walk-to-a-square = Walk to a square
help-walk-to-a-square-detail = Tap it
help-push-a-crate-far = Push a crate far
help-push-a-crate-far-detail = Tap it and then a square, or hold it and drag it
help-zoom-and-pan = Zoom and pan
help-zoom-and-pan-detail = Use two fingers
help-undo-many-moves = Undo many moves
help-undo-many-moves-detail = Hold Undo
help-more = More on a pack or a level
help-more-detail = Hold it in its list, and see the buttons
map-world-note = { $about } { $solved } of { $levels } solved.
map-visit = Visit
map-the-campaign = The campaign
map-restored = Restored
world-restored = World restored
world-lessons-left =
    { $lessons ->
        [one] Restored, with { $lessons } lesson left
       *[other] Restored, with { $lessons } lessons left
    }
world-levels-left =
    { $levels ->
        [one] { $levels } level left for later
       *[other] { $levels } levels left for later
    }
title-daily = Daily
title-daily-waits = Today's puzzle is waiting
title-create = Create
title-quit = Quit

## Playing

play-sound-off = Sound off
play-sound-on = Sound on
calendar = Calendar
difficulty = Difficulty
pack-endless = Endless { $difficulty }
pack-daily = Daily
pack-draft = Your draft
pack-linked = Shared level
pack-pasted = Pasted levels
pack-by-author = { $pack } by { $author }
place-of-total = { $number } of { $total }
window-day = { $pack }: { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total }: { $title } - Sokoban
window-level = { $pack }, level { $number }: { $title } - Sokoban
next-is-tomorrow = The next puzzle comes tomorrow
no-earlier-level = This is the first level
no-unsolved-level = Every level here is solved
level-number = Level { $number }
cursor-pick-this-crate = Pick this crate
cursor-walk-here = Walk here
cursor-show-his-reach = Show his reach
cursor-prev-crate = Prev. crate
best-and-par = best { $best }, par { $pushes }
restart = Restart
play-push-it = Push it
play-hint = Hint
play-move = Move
play-swipe-to-move = Swipe to move
play-lost = This position cannot be won. Undo, or ask for a hint.
play-thinking = Thinking: { $seconds } s, { $thousands } thousand positions
play-zoom = Zoom
play-cursor = Cursor
play-previous = Previous
play-next = Next
tools = Tools
pause-paused = Paused
pause-previous-level = Previous level
tools-solve-from-here = Solve from here

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = This level is solved
hint-ask-again = No answer yet. Ask again for a longer search
hint-winnable = This position can still be won.
hint-next-is-help = The next hint counts as help.
hint-this-crate = This crate moves next.
# These three are on the hint's button, which on a phone has room for about seven letters.
hint-more = More
hint-pull-it = Pull it
hint-rewind = Rewind
hint-lost = { $cause }. { $then }
hint-impossible = The level cannot be solved, even from the start.
hint-rewind-pushes =
    { $pushes ->
        [one] Rewind { $pushes } push?
       *[other] Rewind { $pushes } pushes?
    }
hint-rewind-pulls =
    { $pulls ->
        [one] Rewind { $pulls } pull?
       *[other] Rewind { $pulls } pulls?
    }
hint-rewind-undecided = It may be lost there too.
hint-rewind-known-line = A known solution goes on from there.
play-lost-because = { $cause }, so this cannot be won.
nudge-leave-goal = This crate must leave its goal.
nudge-come-back = A crate must come back to this square.
nudge-visit = A crate must visit this square.
nudge-park = A crate must wait here while another moves.
nudge-keep-open = You must come through here, so keep it open.
nudge-fill-last = This goal must be filled last.
nudge-fill-before = This goal must be filled before the one in front.
nudge-may-leave-goal = In one solution, this crate leaves its goal.
nudge-may-come-back = In one solution, a crate comes back here.
nudge-may-visit = In one solution, a crate visits this square.
nudge-may-park = In one solution, a crate waits here.
nudge-may-fill-last = In one solution, this goal is filled last.
nudge-may-fill-first = In one solution, this goal is filled first.
loss-corner = This crate is in a corner
loss-wall = This crate is by a wall with no goal
loss-frozen = These crates hold each other still
loss-too-few-goals = These crates can reach too few goals
loss-shut-out =
    { $crates ->
        [one] This crate shuts you out of a room
       *[other] These crates shut you out of a room
    }
loss-no-route = This crate can reach no goal
loss-in-the-way = These crates are in each other's way
loss-no-way-back =
    { $crates ->
        [one] This crate can never be pulled home
       *[other] These crates cannot all be pulled home
    }

## Playing backward

backward-spare-goals = This level has more goals than crates, so it has no one end to play backward from
backward-pulls = Pulls
score-backward =
    { $pulls ->
        [one] { moves }, { $pulls } pull
       *[other] { moves }, { $pulls } pulls
    }
backward-pull-it-here = Pull it here
backward-push-it-here = Push it here
backward-play-forward = Play forward
backward-play-backward = Play backward
backward-tip-let-go = Backward. The man has let go, and walks without pulling.
backward-tip-hop = Backward. Pull the crates onto their ghosts. Until the first pull, he can hop over anything.
backward-tip = Backward. Pull the crates onto their ghosts.
backward-pull = Pull
backward-wrong-side = The crates are home, but the man cannot walk back to where he starts.

## After a win

win-retry = Retry
win-replay = Replay
win-improve = Improve
win-solved = Solved!
win-next-shift = Next shift
win-finish = Finish
win-this-time = This time
win-best-before = Best before
win-with-help = With help
win-par = Par
win-your-two-lines-met = Your two lines met!
win-a-new-best-in-both = A new best in both!
win-a-new-best-in-moves = A new best in moves!
win-a-new-best-in-pushes = A new best in pushes!
win-pushes = { pushes }.
win-under-par = { pushes }, under par! Stars go by pushes.
win-right-on-par = { pushes }, right on par. Stars go by pushes.
win-over-par = { pushes }, { $over } over par. Stars go by pushes.
win-moves = { moves }.
win-moves-with-help = { moves }. Solved with help.
win-fewest-moves = { moves }, the fewest there can be.
win-medal-offer = { moves }. Do it in { $fewest } for a medal.
win-streak =
    { $days ->
        [one] Day { $days } of a streak!
       *[other] { $days } days in a row!
    }
win-shift-over = Shift { $shift }: { $stars } of { $total } stars
look-choose = Choose his look
look-the-man = The man
look-name = Look { $look }
improve-found-later = { $level }: a shorter solution saves { $saving }. It is under Solutions
improve-nothing-later = { $level }: nothing shorter was found
improve-looking-for-a-shorter-way = Looking for a shorter way
improve-wait =
    { $seconds ->
        [one] This takes up to { $seconds } second. You need not wait.
       *[other] This takes up to { $seconds } seconds. You need not wait.
    }
improve-go-on = Go on
improve-fewest-moves = No solution has fewer moves.
improve-fewest-pushes = No solution has fewer pushes.
improve-already-the-best = Already the best
improve-no-gain = No gain
improve-nothing = Nothing shorter was found.
improve-saves = It saves { $saving }.
improve-kept = It counts as helped, and yours is kept.
improve-a-shorter-way = A shorter way
improve-improved = Improved
improve-yours = Yours
pack-end-all-home = Every crate is home!
pack-end-all-solved = You have solved every level of { $pack }.
pack-end-end-of-the-pack = End of the pack
pack-end-some-left =
    { $levels ->
        [one] { $pack } has { $levels } level left to solve.
       *[other] { $pack } has { $levels } levels left to solve.
    }
pack-end-play-again = Play again

## Solutions, lines, replays and sharing

cannot-copy = Cannot copy: { $cause }
download-saved = Saved as { $path }
download-failed = Cannot write to { $folder }: { $cause }
copied =
    { $what ->
        [board] Copied the board
        [selection] Copied the selection
        [level] Copied the level
        [moves] Copied the moves
        [result] Copied the result
        [link-without-site] Copied the link, which has no site address yet
       *[link] Copied the link
    }
pasted-moves =
    { $moves ->
        [one] Pasted { $moves } move
       *[other] Pasted { $moves } moves
    }
paste-no-text = There is no text on the clipboard
paste-not-in-play = Moves can be pasted only into a level that is being played
paste-from-the-start = From the start
paste-question = Paste from the start?
paste-question-text = These moves fit the start of the level, and not where you stand. Your own line is kept. Pasting counts as help.
fair-paste = Paste these moves?
fair-watch = Watch the solution?
fair-warning = That counts as help, so the stars of your next win here will be hollow. Win once more to fill them.
lines-on-the-board = On the board
solution = Solution
lines-saved-game = Saved game
lines-branch = Branch
lines-at-move = at move { $number }
lines-is-on-board = on the board
lines-is-opposite = resumes when you turn round
lines-is-of-pack = came with the level
lines-is-pinned = pinned
lines-is-helped = counts as helped
lines-switch = Switch
lines-none = Whenever you undo and push something else, restart or win, the line that you leave is kept here. The game keeps the latest { $limit }, and all that you pin.
lines-name-this-line = Name this line
lines-name = Name
lines-unpin = Unpin
lines-pin = Pin
lines-delete-this-line = Delete this line?
lines-delete-this-line-text = { $line }: { $score }. This cannot be undone.
replay-there-are-no-moves-yet = There are no moves yet
replay-caption = Replay
replay-place = move { $number } of { $total }
replay-shortcut = This part saves { $saving }
replay-pace =
    { $moves ->
        [one] { $moves } move a second
       *[other] { $moves } moves a second
    }
replay-pause = Pause
replay-play = Play
replay-play-on = Play on
replay-leave = Leave
replay-step-back = Step back
replay-speed = Speed
replay-faster = Faster
replay-start = Start
replay-end = End
share-address-heading = Address of the game on the web
share-site-address = Site address
share-address-note = Where this game is on the web. Without it, a link opens only when it is pasted into the game.
share-challenge = Challenge a friend
share-challenge-detail = To beat your { $score }, with your moves hidden
share-link-with-your-solution = Link with your solution
share-link-to-the-level = Link to the level
share-link-to-the-level-detail = The link holds the board
share-solve-first = Solve the level first
share-plays = Plays your { $score }
share-export-the-pack-detail = As a file, with your solutions and lines
share-not-set = Not set
share-no-link = No link can be made: { $cause }
solutions-moves-so-far = Moves so far
solutions-the-solvers-line = The solver's line
solutions-paste-detail = Play the clipboard's moves from here, or add its levels to your packs
solutions-copy-the-board = Copy the board
solutions-copy-the-board-detail = As it stands now
solutions-copy-the-level-detail = From the start, with its title and notes
solutions-clear-this-level = Clear this level?
solutions-clear-this-level-text = Your bests, your attempt and all your lines on it are deleted. This cannot be undone.
solutions-clear = Clear
solutions-clear-your-progress = Clear your progress
solutions-clear-your-progress-detail = On this level only
solutions-cleared = Cleared your progress on this level
solutions-your-best-by-moves = Your best by moves
solutions-your-best-by-pushes = Your best by pushes
solutions-with-help-by-moves = With help, by moves
solutions-with-help-by-pushes = With help, by pushes
solutions-improve-your-moves = Improve your moves
solutions-improve-your-pushes = Improve your pushes
solutions-improve-detail = Looks for a shorter way. Your solution is kept
solutions-of-pack = With the level: { $title }
solutions-imported = Imported: { $title }
solutions-from-another-pack = From another pack
solutions-the-solvers-par = The solver's par

## Challenges

challenge-heading = A friend challenges you
challenge-rules = The fewest pushes win, and then the fewest moves.
challenge-mark = friend { $count }
challenge-helped-mark = friend { $count }, helped
challenge-you = You
challenge-you-helped = You, with help
challenge-friend = Your friend
challenge-friend-helped = Your friend, with help
challenge-result = { $name }: { $score }
challenge-won-on-pushes = You win on pushes!
challenge-won-on-moves = You win on moves!
challenge-lost-on-pushes = Your friend wins on pushes
challenge-lost-on-moves = Your friend wins on moves
challenge-tied = A dead heat!
challenge-side-by-side = Watch both
challenge-answer = Answer
challenge-again = Again

## LetsLogic

site-name = LetsLogic
site-detail = Thousands of levels, and rankings
site-about = Players share levels and compare solutions at letslogic.com. An account there is free, and its key is under Member Preferences. Until you enter it, the game contacts no one.
site-paste-key = Paste your key
site-paste-key-detail = From the clipboard
site-type-key = Type your key
site-type-key-detail = It is not your password
site-key = Your key
site-key-detail = It stays on this device, and out of backups
site-key-from-environment = It comes from LETSLOGIC_KEY
site-change-key = Change the key
site-forget-key = Forget the key
site-collections = Collections
site-collections-detail = Add one as a pack, to play offline too
site-collections-count =
    { $collections ->
        [one] { $collections } collection
       *[other] { $collections } collections
    }
site-asking = Asking LetsLogic…
site-no-list = The list did not come
site-try-again = Try again
site-search = A title or an author
site-add = Add
site-fetching = Fetching…
site-no-levels = { $pack } has no levels
site-left-out =
    { $levels ->
        [one] A level is left out: { $cause }
       *[other] { $levels } levels are left out. The first: { $cause }
    }
site-map-length = the map of level { $id } has length { $length }, and not { $width } x { $height }
site-map-digit = the map of level { $id } has something other than the digits 0 to 7
site-map-size = the map of level { $id } is blank, or larger than { $limit } x { $limit }
site-send = Send your bests
site-send-note = Only what you solved without help is sent, and nothing twice.
site-nothing-waits = None is waiting
site-waiting =
    { $solutions ->
        [one] { $solutions } solution is waiting
       *[other] { $solutions } solutions are waiting
    }
site-sending-left = Sending, with { $solutions } to go
site-sending = Sending to LetsLogic…
site-sent =
    { $solutions ->
        [0] No solution was sent
        [one] Sent { $solutions } solution
       *[other] Sent { $solutions } solutions
    }
site-send-after-win = Send after each win
site-send-after-win-detail = With any that are waiting
site-ranks = LetsLogic: rank { $moves } by moves, { $pushes } by pushes
site-rank-by-moves = LetsLogic: rank { $rank } by moves
site-rank-by-pushes = LetsLogic: rank { $rank } by pushes
site-refused-level = LetsLogic refused level { $id }: { $words }
site-bests-wait = { $trouble } Your bests will wait.
site-not-a-key = That is no LetsLogic key. A key is one word of letters and digits.
site-wrong-key = LetsLogic does not accept your key.
site-unsafe-address = The address of LetsLogic must begin with https://, or with http://localhost.
site-proxied = A proxy would see your key. Add localhost to NO_PROXY.
site-unreachable = LetsLogic cannot be reached.
site-timed-out = LetsLogic did not answer within { $seconds } seconds.
site-locked = LetsLogic is busy.
site-too-large = The reply of LetsLogic is larger than { $limit } MiB.
site-empty = The reply of LetsLogic is empty (status { $status }).
site-web-page = LetsLogic sent a web page instead of data (status { $status }).
site-unreadable = The reply of LetsLogic cannot be read (status { $status }).
site-says = LetsLogic says: { $words }

## Daily and endless

daily-to-come = still to come
daily-is-solved = solved
daily-step = step { $step } of 7
daily-step-note = step { $step } of the week's 7
daily-streak = Streak
daily-earlier = Earlier
daily-later = Later
daily-making = The level is being made from its date. Late in the week, that takes a few seconds.
daily-result = { $score } (par { $par })
daily-helped-result = { $score } (par { $par }), with help
daily-helped-score = { $score }, with help
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
difficulty-name =
    { $difficulty ->
        [1] Gentle
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Fiendish
    }
endless-crates =
    { $difficulty ->
        [1] Two or three crates
        [2] Three crates
        [3] Four crates
        [4] Four or five crates
       *[5] Five or six crates
    }
endless-solved =
    { $crates }
    { $levels } solved
endless-choose-a-difficulty = Choose a difficulty
endless-making-a-level = Making a level
endless-making-note = The next ones are made while you play.
endless-name = { endless-goods } { endless-place }
endless-goods =
    { $goods ->
        [0] Amber
        [1] Anchor
        [2] Apple
        [3] Barley
        [4] Biscuit
        [5] Button
        [6] Candle
        [7] Cedar
        [8] Cinnamon
        [9] Clover
        [10] Cocoa
        [11] Copper
        [12] Cotton
        [13] Feather
        [14] Ginger
        [15] Honey
        [16] Indigo
        [17] Lantern
        [18] Lemon
        [19] Linen
        [20] Marble
        [21] Nutmeg
        [22] Paper
        [23] Pepper
        [24] Plum
        [25] Ribbon
        [26] Saffron
        [27] Salt
        [28] Silver
        [29] Thimble
        [30] Velvet
       *[31] Walnut
    }
endless-place =
    { $place ->
        [0] Alley
        [1] Arcade
        [2] Attic
        [3] Barn
        [4] Bay
        [5] Cellar
        [6] Corner
        [7] Court
        [8] Crossing
        [9] Depot
        [10] Dock
        [11] Hall
        [12] Landing
        [13] Lane
        [14] Loft
        [15] Passage
        [16] Row
        [17] Shed
        [18] Wharf
       *[19] Yard
    }

## Packs and their levels

solutions-claimed =
    Yours now: the solutions to { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }, and { $games ->
        [one] { $games } saved game
       *[other] { $games } saved games
    }
import-not-kept = The pack can be played, but not kept: { $cause }
import-added =
    { $levels ->
        [one] Added { $pack } to your packs: { $levels } level
       *[other] Added { $pack } to your packs: { $levels } levels
    }
import-known = { $pack } is among your packs already
import-gained =
    { $levels ->
        [one] { $pack } is among your packs already. It has gained solutions to { $levels } level
       *[other] { $pack } is among your packs already. It has gained solutions to { $levels } levels
    }
import-unplayable =
    { $levels ->
        [one] { $levels } level cannot be played; { $problem }
       *[other] { $levels } levels cannot be played; { $problem }
    }
import-left-out =
    { $files ->
        [one] { $files } file left out; { $cause }
       *[other] { $files } files left out; { $cause }
    }
link-day-to-come = The puzzle of { $day } is still to come
link-challenge-unfinished = the moves of its challenge do not solve the level
link-replay-unfinished = its replay does not solve the level
played-elsewhere = This level was played on in another window
cannot-continue = Cannot continue with the last pack: { $cause }
cannot-open-pack = Cannot open the pack: { $cause }
link-damaged = This link is damaged: { $cause }
not-reloaded = Not reloaded. { $cause }
reloaded = Reloaded the level
files-path = Path of a file or a folder
files-type-a-path = Type a path
files-up-one-folder = Up one folder
open = Open
files-cannot-open = Cannot open { $folder }: { $cause }
add-a-pack = Add a pack
files-up = Up
files-home = Home
files-add-and-play = Add and play
files-add-as-one-pack = Add as one pack
kilobytes = { $size } kB
megabytes = { $whole }.{ $tenths } MB
find-all-levels = All levels
find-unsolved = Unsolved
find-show = Show
find-prompt = A number, title or author
find-type = Type
levels-no-such-number = There is no level { $number } here
levels-campaign = Campaign
find = Find
loading = Loading…
levels-pack-gone = This pack is no longer there.
levels-pack-of-all = Pack { $number } of { $total }
levels-page-of-all = page { $number } of { $total }
levels-page-up = Page up
levels-page-down = Page down
levels-prev-pack = Prev. pack
levels-prev-world = Prev. world
levels-medal = medal at { moves }
levels-short-ranks = #{ $moves } / #{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Watch best
levels-watch-solution = Watch solution
levels-best-with-help = with help { $score }
levels-solved-with-help = solved with help
ownership-are-these-solutions-yours = Are these solutions yours?
ownership-text = If they are yours, they count as your own bests and lines. If not, they are there to watch, and set the par.
ownership-they-are-mine = They are mine
ownership-not-mine = Not mine
ownership-found =
    { $levels ->
        [one] { $pack } has solutions or saved games for { $levels } level.
       *[other] { $pack } has solutions or saved games for { $levels } levels.
    }
packs-endless-detail = New levels for ever, at five difficulties
packs-from-file = From a level file or a zip
packs-from-file-or-folder = From a level file, a zip or a folder
packs-drop-or-paste = You can also drop a file on the window, or paste levels.
packs-paste = You can also paste levels.
packs-removed-packs = Removed packs
packs-removed-packs-detail = Bring one back, or delete it for good
packs-count =
    { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    }
packs-in-your-library = In your library
packs-installed-on-this-system = Installed on this system
packs-from-a-link = From a link
packs-from-outside-your-library = From outside your library
packs-comes-with-the-game = Comes with the game
packs-unreadable = Cannot be read
packs-unread-note = It is read when you open it. Until then, Find leaves it out.
packs-export = Export
ownership-of-pack = The pack has solutions or saved games.
packs-its-solutions-are-mine = Its solutions are mine
packs-remove-this-pack = Remove this pack?
packs-remove-this-pack-text = { $pack } goes to Removed packs. Your solutions are kept.
packs-none-removed = There are none.
packs-delete-this-pack = Delete this pack?
packs-delete-this-pack-text = { $pack } goes for good. Your solutions are kept.
packs-bring-back = Bring back
packs-delete-for-good = Delete for good

## Settings

theme-bad-atlas = { $name } must be a square 8-bit colour PNG, its side a multiple of { $unit } up to { $limit }
theme-unusable = The theme { $theme } cannot be used: { $cause }
controls-reset-the-controls = Reset the controls?
controls-reset-the-controls-text = Every key and button goes back to its default.
reset = Reset
controls-note = Esc and Start always open the menu. Arrows, the D-pad, Enter and Esc always work it.
controls = Controls
controls-reset-all = Reset all
controls-press-now = Press the new key, pad button or mouse button.
controls-reserved = That one is needed for “{ $action }”
controls-already-in-use = Already in use
controls-already-in-use-text = That one is “{ $other }”. Exchange it with “{ $wanted }”?
controls-exchange = Exchange
settings-automatic = Automatic
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Reset the settings?
settings-reset-the-settings-text = Your controls and your progress stay as they are.
settings-controls-note = Choose the key and the button for every action.
language = Language
language-automatic = Automatic
language-automatic-note = The language of your system or your browser.
language-in-use = In use
language-failed = { $language } could not be downloaded. Check your connection
theme = Theme
settings-theme-note = The look of the board, or a skin of your own.
settings-text-size = Text size
settings-text-size-note = Text grows as far as the window has room.
settings-animation-speed = Animation speed
settings-animation-speed-note = Moves never wait for an animation, at any speed.
settings-reduced-motion = Reduced motion
settings-reduced-motion-note = No particles, bounces or transitions.
settings-mark-stuck-crates = Mark stuck crates
settings-mark-stuck-crates-note = A crate that can never be stored gets a warning sign.
settings-warn-of-lost-positions = Warn of lost positions
settings-warn-of-lost-positions-note = A short search after each push looks for subtler losses.
settings-shade-dead-squares = Shade dead squares
settings-effects-volume = Effects volume
settings-music-volume = Music volume
settings-mute = Mute
settings-full-screen = Full screen
settings-rumble = Rumble
settings-repeat-delay = Repeat delay
settings-repeat-delay-note = How long a direction is held before it repeats.
settings-repeat-every = Repeat every
settings-repeat-every-note = The pace of a held direction. Less is faster.
settings-stick-dead-zone = Stick dead zone
settings-stick-dead-zone-note = How far the stick must tilt before the man steps.
settings-swap-confirm-and-back = Swap confirm and back
settings-swap-confirm-and-back-note = On the pad, in menus.
settings-button-pictures = Button pictures
settings-button-pictures-note = Which pad the prompts are drawn for.
settings-backup-note = Take everything to another desktop or browser.
settings-reset-to-defaults = Reset to defaults
settings-changes-apply-at-once = Changes apply at once
per-cent = { $value }%
milliseconds = { $value } ms
theme-of-pack = Automatic
theme-note = High contrast has the clearest shapes.
theme-add-a-skin-note = A PNG or BMP in the layout that YASC and JSoko use.
theme-remove-this-skin = Remove this skin
theme-remove-question = Remove this skin?
theme-remove-question-text = The game's copy of { $skin } is deleted.
theme-grid = Grid
theme-grid-size = { $columns } x { $rows } tiles
theme-grid-note = If the pieces look wrong, try another way to cut the picture.
theme-skin-not-kept = The skin cannot be kept: { $cause }
theme-skin-added = Added the skin { $skin }
theme-skin-added-with-grids = Added the skin { $skin }. If it looks wrong, Settings > Theme has other grids

## What a key or a button can do

action-in-menus = Menus: { $action }
action-in-editor = Editor: { $action }
action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-undo = Undo
action-redo = Redo
action-undo-push = Undo a push
action-redo-push = Redo a push
action-line-start = Start of the line
action-line-end = End of the line
action-restart = Restart
action-hint = Hint
action-previous-level = Previous level
action-next-level = Next level
action-next-unsolved = Next unsolved level
action-menu = Menu
action-cursor = Cursor
action-lines = Lines
action-timeline = Timeline
action-turn-round = Play backward or forward
action-let-go = Backward: let go
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-zoom-step = Step through zooms
action-copy = Copy the board
action-paste = Paste levels or moves
action-mute = Mute
action-full-screen = Full screen
action-say-place = Say where you are
action-say-row = Read the row
action-say-column = Read the column
action-say-crates = List crates and free goals
action-next-crate = Next crate
action-say-pushes = Say a crate's pushes
action-say-screen = Read the screen and its keys
action-confirm = confirm
action-back = back
action-extra = second choice
action-find = find
action-previous = previous
action-next = next
action-page-up = page up
action-page-down = page down
action-first = first
action-last = last
action-draw = draw
action-erase = erase
action-previous-brush = previous brush
action-next-brush = next brush
action-next-tool = next tool
action-wall-in = wall in the floor
action-test = test
action-turn = turn
action-mirror = mirror
action-select-all = select all
action-cut = cut
action-save = save
action-next-row = next row
action-backspace = erase to the left

## Keys

key-right-click = Right click
key-middle-click = Middle click
key-mouse = Mouse { $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-enter = Enter
key-space = Space
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = Num { $key }
# The rest are drawn as pictures, and so are only spoken.
key-arrow = { $direction } arrow
pad-direction = D-pad { $direction }
pad-cross = Cross
pad-circle = Circle
pad-square = Square
pad-triangle = Triangle
pad-plus = Plus
pad-minus = Minus
pad-start = Start button
pad-select = Select button

## Saves and backups

trouble-and-more = { $trouble } (and { $more } more)
backup-failed = No backup was made: { $cause }
restore-failed = Nothing was restored: { $cause }
restore-partial = Only a part was restored: { $cause }
restored =
    Restored { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } and { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    }
not-saving = Progress is not being saved: { $cause }
backup-save-a-backup = Save a backup
backup-save-a-backup-detail = One zip, in your downloads
backup-save-a-backup-note = It holds your bests, attempts, packs, themes and settings.
backup-restore-a-backup-detail = From any desktop or browser
backup-joins = It joins what is here. Nothing is lost on either side.
backup-in-frame = The game is in a frame of another site, where some browsers forget its saves when they quit.
backup-open-the-games-own-site = Open the game's own site
backup-open-the-games-own-site-detail = Save a backup first, and restore it there
backup-in-safari = Safari forgets a site's saves after seven days without a visit, but not an app's. Save a backup, add the game to your Home Screen or Dock, and restore the backup there.
backup-restore-this-backup = Restore this backup?
quit-without-saving = Quit without saving?
quit-without-saving-text = Your latest progress would be lost: { $cause }
quit-anyway = Quit anyway
storage-in-frame = In this frame, the browser may forget your saves. See Settings > Backup
storage-in-safari = Safari forgets saves after seven days away. Settings > Backup says how to keep them
storage-needs-consent = Your browser will ask about storage. Allow it, so that your progress is never cleared

## The editor

editor-trim-needs-solution = Only a solution can tell what is not needed, and there is none
editor-trimming = Trimming…
editor-everything-here-is-needed = Everything here is needed
editor-trimmed-what-was-not-needed = Trimmed what was not needed
trimmed-floor =
    { $squares ->
        [one] Trimmed { $squares } square of floor
       *[other] Trimmed { $squares } squares of floor
    }
trimmed-floor-and-crates =
    Trimmed { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    } of floor, and { $crates ->
        [one] { $crates } crate
       *[other] { $crates } crates
    }
editor-no-open-floor = There is no open floor to wall in
editor-there-is-nothing-to-copy = There is nothing to copy
editor-pasted-as-draft = Pasted as a new draft. The last board is under My levels
editor-largest-board = A board can be at most { $side } x { $side } squares
editor-stays-draft = { $flaw }, so it stays a draft for now
editor-pack-unchanged = Your pack is as it was: { $cause }
editor-saved = Saved as level { $number } of { $pack }
editor-removed = Removed. It is among your drafts, and saving it puts it back
editor-this-is-no-level-yet = This is no level yet
editor-nothing-to-watch = There is no solution to watch
trial-new-par = Solved in { $score }. That is the new par
trial-solved = Solved in { $score }
verdict-twin = A twin of level { $number } of { $pack }
symmetry-off = Off
symmetry-left-and-right = Left and right
symmetry-top-and-bottom = Top and bottom
symmetry-four-ways = Four ways
symmetry-half-turn = Half a turn
editor-copy-note = As text, cropped to what is drawn.
editor-cut = Cut
editor-paste-note = A level takes the place of the board. A part of one lands at the cursor.
editor-turn = Turn
editor-turn-note = A quarter, clockwise.
editor-mirror = Mirror
editor-mirror-note = From left to right.
editor-flip = Flip
editor-flip-note = From top to bottom.
editor-select-nothing = Select nothing
editor-select-all = Select all
editor-symmetry = Symmetry
editor-symmetry-note = Each stroke is mirrored about the middle of what is drawn now.
editor-wall-in-the-floor = Wall in the floor
editor-clear-the-board = Clear the board
editor-clear-the-board-note = Undo brings it back.
editor-selection = Selection
editor-board = Board
editor-level-title = Title
editor-author = Author
editor-notes = Notes
editor-notes-note = Notes that begin with “Tip:” are shown under the board. “ | ” begins a new line.
editor-save-in-another-pack = Save in another pack
editor-save-in-another-pack-detail = One of yours, or a new one
editor-copy-a-link = Copy a link
editor-copy-a-link-detail = The link holds the board
editor-copy-as-text = Copy as text
editor-copy-as-text-detail = With its title, author and notes
editor-name-and-share = Name and share
editor-title-of-the-new-pack = Title of the new pack
editor-a-new-pack = A new pack
editor-save-in = Save in
editor-make-it-harder = Make it harder
editor-harder-searching = Pulling the crates off their goals, in every way
editor-harder-none = No start with a longer detour was found. Try moving a wall or a goal.
editor-pushes-at-most =
    { $pushes ->
        [one] { $pushes } push at most
       *[other] { $pushes } pushes at most
    }
editor-detour = Detour { $pushes }
editor-detour-note = The detour is the pushes beyond what the crates would need if each were alone.
editor-draw = Draw
editor-draw-detail = Choose a brush and a tool, and drag. The board grows as you go
editor-make-a-room = Make a room
editor-make-a-room-detail = Draw walls round it, or draw its floor and choose Wall in
editor-move-a-piece = Move a crate, a goal or the man
editor-move-a-piece-detail = Drag it with its own brush. A tap takes it away
editor-move-a-part = Move a part of the board
editor-move-a-part-detail = Select it with the last tool, and drag it
editor-keep-your-work = Keep your work
editor-keep-your-work-detail = Drafts keep themselves. Save puts the level in your pack
editor-get-help = Get help
editor-get-help-detail = The solver checks each change. The menu has more of it
editor-draw-a-stroke = Draw a stroke
editor-draw-a-stroke-detail = Hold the button as you move. For a shape, tap it at each end
editor-type-a-board = Type a board
editor-type-a-board-detail = # wall, $ crate, . goal, @ man, * and + on a goal, and Enter for a new row
editor-choose-a-brush = Choose a brush
editor-choose-a-brush-detail = 1 to 6
editor-select-detail = Shift and the arrows
editor-editor = Editor
editor-my-levels = My levels
editor-how-to-edit =  How to edit
editor-solver = Solver
editor-save = Save
editor-new-level = New level
editor-drafts = Drafts
editor-no-solution-known = No solution known
drafts-count =
    { $drafts ->
        [one] { $drafts } draft
       *[other] { $drafts } drafts
    }
editor-no-drafts = Whatever you draw is kept here, until you save it in a pack.
editor-delete-this-draft = Delete this draft?
editor-delete-this-draft-text = { $draft } goes for good.
crates-count =
    { $crates ->
        [one] { $crates } crate
       *[other] { $crates } crates
    }
editor-title-of-the-pack = Title of the pack
editor-move-earlier = Move earlier
editor-move-later = Move later
editor-duplicate = Duplicate
editor-rename-the-pack = Rename the pack
editor-untitled = Untitled
editor-saved-level = level { $number }
editor-changed-level = level { $number }, changed
editor-draft = Draft
editor-goals = Goals
verdict-blank = Draw some floor or walls to begin
verdict-unknown = No answer yet. Solve it yourself, or let the solver think longer
verdict-unsolvable = Unsolvable
verdict-fewest =
    { $pushes ->
        [one] Solvable in { $pushes } push, the fewest
       *[other] Solvable in { $pushes } pushes, the fewest
    }
verdict-solvable =
    { $pushes ->
        [one] Solvable in { $pushes } push, perhaps fewer
       *[other] Solvable in { $pushes } pushes, perhaps fewer
    }
verdict-difficulty = Difficulty { $difficulty }
verdict-least-difficulty = Difficulty { $difficulty } or more
verdict-and-then = { $first }. { $second }
editor-wall = Wall
editor-floor = Floor
editor-crate = Crate
editor-goal = Goal
editor-man = Man
editor-eraser = Eraser
editor-pen = Pen
editor-line = Line
editor-rectangle = Rectangle
editor-move = Move
editor-erase = Erase
editor-brush = Brush
editor-tool = Tool
editor-wall-in = Wall in
editor-test = Test
editor-watch-the-solution = Watch the solution
editor-trim = Trim
editor-trim-note = Takes away the floor, walls and crates that the solution can do without.
editor-make-it-harder-note = Keeps the walls and the goals, and offers starts with longer detours.
editor-show-dead-squares = Show dead squares
editor-show-what-is-unused = Show what is unused
editor-show-what-is-unused-note = Darkens the floor and the crates that the solution never touches.
editor-think-longer = Think longer
editor-think-longer-note = Searches again, for twice as long.
editor-edit-this-level = Edit this level
editor-edit-this-position = Edit this position

## Widgets and dialogs

typing-key = Type
typing-shift = Shift
typing-left = Left
typing-right = Right
text-too-long = The text can be at most { $limit } bytes long
tally = { $solved } of { $levels } solved
widget-scroll = Scroll
map-you-are-here = You are in { $world }
widget-on = On
widget-off = Off

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list }, and { $more } more
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } of { $total }
heard-stars = { $stars } of { $total } stars
heard-hollow-stars = { $stars } with help
heard-medal = with a medal
heard-today = today
heard-unbound = no key or button
heard-field = { $name }, text field
heard-empty = empty
# What is on a square.
heard-wall = wall
heard-floor = floor
heard-goal = goal
heard-crate = crate
heard-stored-crate = crate on a goal
heard-you = you
heard-you-on-goal = you on a goal
heard-outside = outside
# "crate left"
heard-beside = { $thing } { $direction }
heard-open-floor = floor all round
heard-in-the-distance =
    { $squares ->
        [one] { $direction }, { $squares } square of floor and then { $thing }
       *[other] { $direction }, { $squares } squares of floor and then { $thing }
    }
heard-size = { $rows } rows by { $columns } columns
heard-stored = Crates on goals: { $stored } of { $total }
heard-you-are-at = You are at { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = You stand on a goal
heard-pushed = Pushed { $direction }
heard-pulled = Pulled { $direction }
heard-onto-goal = The crate is on a goal
heard-off-goal = The crate has left its goal
heard-beyond = Beyond the crate: { $thing }
heard-blocked = No way { $direction }: { $cause }
heard-undone = Undone
heard-at-the-start = Back at the start
heard-row = Row { $number }, from column { $first }: { $things }
heard-column = Column { $number }, from row { $first }: { $things }
# Several squares of one kind, side by side.
heard-run = { $thing } times { $count }
heard-crates-at = Crates: { $squares }
heard-stored-crates-at = On goals already: { $squares }
heard-goals-at = Free goals: { $squares }
# Between squares, which have commas of their own.
heard-squares = { $first }; { $second }
heard-can-push = You can push it { $directions }
heard-can-pull = You can pull it { $directions }
heard-cannot-move = You cannot move it now
heard-no-crate-here = No crate is here, or next to you
heard-picked = Crate picked. Go to where it belongs, and confirm
heard-no-way = There is no way there
heard-in-reach = within reach
heard-marked = Marked: { $squares }
heard-route = Move the crate at { $square } like this: { $directions }
heard-ask-for-keys = { $key } reads the screen and its keys
heard-ask-the-cursor = { $key } opens the cursor, which explores the board

## In a browser

browser-refuses-copy =
    { $what ->
        [board] The browser does not let the game copy the board. Copy it from here:
        [selection] The browser does not let the game copy the selection. Copy it from here:
        [level] The browser does not let the game copy the level. Copy it from here:
        [moves] The browser does not let the game copy the moves. Copy it from here:
        [result] The browser does not let the game copy the result. Copy it from here:
       *[link] The browser does not let the game copy the link. Copy it from here:
    }
browser-downloading = Downloading { $name }
browser-large-file = { $name }: the file is larger than { $limit } MiB
browser-unreadable-file = { $name } cannot be read. If it is a folder, zip it first
browser-refuses-picker = This browser opens a file only after a click, a tap or a key
browser-refuses-paste = The browser does not let the game read the clipboard. Ctrl+V still pastes
browser-refuses-tab = The browser did not open a tab. The game is at { $address }
browser-storage-full = Progress is not being saved: the browser's storage is full. Under Packs, remove one and delete it for good
browser-storage-forbidden = Progress is not being saved: the browser does not allow it. Settings > Backup still works

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = Painting the levels
job-search-harder-starts = The search for harder starts
job-search-what-is-not-needed = The search for what is not needed
job-loading-your-drafts = Loading your drafts
job-changing-your-pack = Changing your pack
job-looking-for-a-twin = Looking for a twin
job-search-verdict = The search for a verdict
job-hint = The hint
job-search-hint = The search for a hint
job-search-shorter-way = The search for a shorter way
job-looking-for-a-par = Looking for a par
job-search-par = The search for a par
job-search-fewest-moves = The search for the fewest moves
job-finding-the-dead-squares = Finding the dead squares
job-search-loss = The search for a loss
job-finding-the-way = Finding the way
job-search-daily-level = The search for the daily level
job-search-new-level = The search for a new level
job-writing-the-pack = Writing the pack
job-storing-the-solutions = Storing the solutions
job-adding-the-pack = Adding the pack
job-finding-the-pack = Finding the pack
job-looking-for-packs = Looking for packs
job-reading-the-pack = Reading the pack
job-changing-your-library = Changing your library
job-opening-the-sound-device = Opening the sound device
job-writing-the-file = Writing the file
job-reading-the-keyboards-layout = Reading the keyboard's layout
job-failed = { $job } failed. You can play on
job-making-the-backup = Making the backup
job-restoring-the-backup = Restoring the backup
job-loading-your-progress = Loading your progress
job-key = Keeping your LetsLogic key
job-saving = Saving
job-listing-the-folder = Listing the folder
job-listing-the-lines = Listing the lines
job-comparing-the-solutions = Comparing the solutions
job-removing-the-skin = Removing the skin
job-adding-the-skin = Adding the skin

## What is wrong with a board or with moves. Those in lower case end another message

square = row { $row }, column { $column }
direction-left = left
direction-up = up
direction-right = right
direction-down = down
board-no-man = no man
board-several-men = several men ({ $men }); only one can be played
board-no-crate = no crate that the man can reach
board-too-few-goals = more crates ({ $crates }) than goals ({ $goals })
board-gap = a gap in the wall at { $square }
board-too-large = the board is too large: the limit is { $side } x { $side } squares
board-unknown-symbol = an unknown symbol { $symbol } at { $square }
board-of-other-game = a { $game } level, and only Sokoban can be played
board-ambiguous-tab = a tab in row { $row } could stand for any number of squares; replace it with spaces
board-ambiguous-alphabet = an unknown alphabet: B means a crate on a goal, but here it seems to be a plain crate; write $ for that
board-bad-repeats = in the board, { $cause }
board-bad-solution = in a solution, { $cause }
board-too-many-solutions = too many solutions: the limit is { $limit } a level
problem-in-file = level { $number }, line { $line } of { $file }: { $cause }
problem = level { $number }, line { $line }: { $cause }
flaw-no-man = There is no man yet
flaw-several-men = There are { $men } men
flaw-no-crate = There is no crate yet
flaw-no-crate-in-reach = The man can reach no crate
flaw-spare-crates =
    { $crates ->
        [one] { $crates } crate more than there are goals
       *[other] { $crates } crates more than there are goals
    }
flaw-man-outside = The man is outside the walls
flaw-one-gap = There is a gap in the wall
flaw-not-walled-in = The floor is not walled in
lurd-not-a-move = character { $place } ({ $symbol }) is not a move; moves are l, u, r and d
lurd-stray-count = a repeat count is zero, or has nothing to repeat
lurd-unbalanced = the brackets do not match
lurd-count-too-large = a repeat count is too large: the limit is { $limit }
lurd-too-deep = brackets are nested too deeply: the limit is { $limit }
lurd-too-long = too many moves: the limit is { $limit }
illegal-move = move { $number } ({ $direction }) is illegal: { $cause }
blocked-by-wall = a wall is in the way
blocked-crate-against-wall = the crate is against a wall
blocked-crate-against-crate = the crate is against another crate
pulls-spare-goals = a level with spare goals cannot be played backward
pulls-bad-landing = a jump does not end on free floor
pulls-late-jump = a jump comes after the first pull
pulls-blocked = a wall or a crate is in the way
pulls-no-crate = there is no crate to pull

## Why a file cannot be read. These end another message

pack-gone = its files are gone
pack-unread = it could not be read
system-not-found = entity not found
system-permission-denied = permission denied
system-already-exists = entity already exists
system-not-a-folder = not a directory
system-is-a-folder = is a directory
system-read-only = read-only filesystem or storage medium
system-full = no storage space
system-quota = quota exceeded
system-too-large = file too large
system-bad-name = invalid filename
file-missing = no such file or folder
file-unreadable = cannot be read: { $cause }
file-empty = the file is empty
file-binary = a binary file, not a level file
file-no-level = no level found
file-too-large = too large: the limit is { $limit } MiB a file
file-too-large-unpacked = too large once unpacked: the limit is { $limit } MiB
file-too-many-levels = too many levels: the limit is { $limit } a pack
file-too-many-files = too many files: the limit is { $limit } a zip or folder
file-too-many-symbols = too large with its repeats written out: the limit is { $limit } squares and moves a pack
file-not-slc = XML, but not an SLC level collection
file-broken-xml = line { $line }: broken XML: { $cause }
file-xml-too-deep = XML nested too deeply: the limit is { $limit } elements
file-broken-zip = the zip cannot be read: { $cause }
file-broken-gzip = the gzip file cannot be read: { $cause }
file-broken-link = the link is damaged: { $cause }
file-folders-too-deep = folders nested too deeply: the limit is { $limit }
broken-bad-tag = a tag is malformed, or closes the wrong element
broken-cut-off = the file ends too soon
broken-damaged = it is damaged or cut short
broken-gzip-too-deep = it is nested too deeply
broken-password = it needs a password
broken-tar = it holds a tar archive; unpack it first
broken-unknown-compression = its compression is not supported; unpack it first
broken-zips-too-deep = zips are nested too deeply
error-in-file = { $file }: { $cause }
link-no-level = it does not begin with `#level=`
link-too-long = it is longer than { $limit } MiB
link-broken-escape = it is cut off after a `%`, or has a stray one
link-broken-replay = its replay is not moves
link-broken-challenge = its challenge cannot be read
link-no-such-day = expected a date that exists, as YYYY-MM-DD
skin-file-too-large = the file is too large: the limit for a skin is { $limit } MiB
skin-too-large = the picture is too large at { $width } x { $height }: the limit is { $limit } pixels a side
skin-other-format = a skin must be a PNG or BMP picture
skin-damaged = the picture cannot be read: { $cause }
skin-no-grid = the picture is no skin: it has no grid of floor, man, crates and walls, at least 4 tiles each way
nothing-playable = no playable level; { $problem }

## Trouble with saves. These end another message

store-no-home = there is no home folder to keep files in; set HOME
store-cannot-write = cannot write { $path }: { $cause }
store-cannot-read = cannot read { $path }: { $cause }
store-damaged = a damaged file was kept aside as { $path }; { $damage }
store-unrepaired = { $damage } in { $path }, which could not be repaired
store-newer = { $path } is from a newer version of the game, and is left untouched
damage-fields = could not read `{ $names }`
damage-line = could not read line { $line }
damage-levels = could not read the levels
own-level-gone = that level is no longer in the pack
backup-of-other-game = it is not a backup of this game
backup-damaged = the backup is damaged: { $damage }
backup-newer = the backup is from a newer version of the game
backup-too-large = a backup holds at most { $limit } MiB
backup-cut-off = it is cut off, or its index is broken
backup-broken-name = the name { $name } is not whole
backup-escaping-name = the name { $name } leads out of its folder
backup-not-unpacked = { $name } cannot be unpacked
backup-unreadable = { $name } cannot be read
backup-missing-files = it has { $found } of its { $expected } files
backup-damage-in-file = { $damage } in { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Push every crate onto a goal. A Sokoban for touch, gamepad, keyboard and mouse.
page-app-description = Push every crate onto a goal.
page-loading = Loading
page-no-javascript = This game needs JavaScript.
page-try-again = Try again
page-no-download = The game could not be downloaded. Check your connection.
page-no-webgl = This game needs WebGL2, which this browser lacks or has turned off.
page-no-webassembly = This game needs a newer browser, with WebAssembly.
page-lost-graphics = The browser took the game's graphics away. Your progress is saved.
page-crashed = The game has stopped on an error. Your progress up to here is saved.
page-screen-reader = Play with a screen reader
page-screen-reader-hint = For speech, press Shift+Tab and choose “Play with a screen reader”.
