package fault

// Code names a fault. It keeps its meaning, and later releases may add others.
//
// A record that cannot be read has one of the codes `charset` (send it again with its charset named),
// `unknown_charset`, `no_record`, `syntax`, `no_start`, `bad_gib`, `empty_gib`, `bad_line`, `no_moves`, `not_go`,
// `bad_size`, `too_deep` and `too_many_nodes`, with `line` and `column` if they are known. A zip archive may also have
// `bad_zip`, `bad_entry`, `nested_zip`, `zip_too_large` or `too_many_files`; `file` names the file within it, and with
// `charset`, `sample` has some of its bytes in hexadecimal. Their status is 422.
type Code string

// The codes of any request.
const (
	Malformed     Code = "malformed"      // the request is not what its route takes
	NotFound      Code = "not_found"      // it does not exist, or is another's
	Stale         Code = "stale"          // it has changed since the version that was given
	TooLarge      Code = "too_large"      // the body is over `limit` bytes
	FileTooLarge  Code = "file_too_large" // the file is over `limit` MB
	TooSlow       Code = "too_slow"       // the body stopped arriving
	RateLimited   Code = "rate_limited"   // too many requests, streams or files at once
	CrossOrigin   Code = "cross_origin"   // the request came from another site
	UnknownHost   Code = "unknown_host"   // the server does not answer to that name
	LinkWithdrawn Code = "link_withdrawn" // the caller came in by a link that has been withdrawn
	Cancelled     Code = "cancelled"      // the caller has gone, or Tengen is stopping
	Storage       Code = "storage"        // the disk is full, or cannot be written
	Damaged       Code = "damaged"        // what was stored cannot be read
	Internal      Code = "internal"       // a fault in Tengen, whose cause is in its log
)

// The codes of an illegal move.
const (
	Occupied  Code = "occupied"   // an illegal move: on a stone
	OffBoard  Code = "off_board"  // an illegal move: off the board
	Suicide   Code = "suicide"    // an illegal move: it leaves its own stones no liberty
	Ko        Code = "ko"         // an illegal move: it takes a ko back at once
	Superko   Code = "superko"    // an illegal move: the board stood so after `move`
	NoPassing Code = "no_passing" // an illegal move: a pass in Atari Go
)

// The codes of a game.
const (
	BadSettings   Code = "bad_settings"    // no game can be played with these settings
	NotYourTurn   Code = "not_your_turn"   // the other side is to move
	WrongPhase    Code = "wrong_phase"     // that cannot be done at this point of the game
	NothingToUndo Code = "nothing_to_undo" // the caller has no move to take back
	NoStone       Code = "no_stone"        // no stone stands on the point
	SeatTaken     Code = "seat_taken"      // someone else has joined
	WouldResign   Code = "would_resign"    // deleting the game would resign it
	NoBot         Code = "no_bot"          // the folder has no such bot
	TooManyGames  Code = "too_many_games"  // a list holds `limit` games and studies
)

// The codes of a study, a review, a puzzle and a profile.
const (
	StudyTooLarge  Code = "study_too_large"  // the study has too many nodes or bytes
	Unplayable     Code = "unplayable"       // no game can go on from the node
	NotAnalysable  Code = "not_analysable"   // the engine cannot judge such a game
	Unfinished     Code = "unfinished"       // a game is reviewed once it is over
	Unreviewable   Code = "unreviewable"     // `reason` is no_moves, too_long, too_small, not_go or bad_settings, perhaps with a `limit`
	NoMistake      Code = "no_mistake"       // the move is no mistake of a finished review
	NoPuzzles      Code = "no_puzzles"       // the theme has no puzzles
	NothingToGuess Code = "nothing_to_guess" // the side places no stone from there on
	BadName        Code = "bad_name"         // a nickname is up to `limit` printable characters
	BadNames       Code = "bad_names"        // a player has up to `limit` names in records, each of 1 to 120 characters
	BadLink        Code = "bad_link"         // no one has that private link
)

// The codes of a problem set.
const (
	LooksLikeProblems Code = "looks_like_problems" // the file seems to hold problems, whose answers a study would show
	NoProblem         Code = "no_problem"          // the record is a game, or has no position with stones of both colours
	BadAnswer         Code = "bad_answer"          // the problem has no legal first move that is right
	ProblemTooLarge   Code = "problem_too_large"   // the problem has too many moves or bytes
	SetTooLarge       Code = "set_too_large"       // a set holds `limit` problems and so many `megabytes`
	TooManySets       Code = "too_many_sets"       // a player keeps `limit` sets
	BadSetName        Code = "bad_set_name"        // a set's name has 1 to `limit` characters
	Unsolved          Code = "unsolved"            // the problem has no answer in its file, and Tengen finds none
)

// The codes of a class.
const (
	Forbidden      Code = "forbidden"        // that is for the teacher, for a pupil, or not for a pupil
	WrongCode      Code = "wrong_code"       // those are not the name's pictures
	CodePaused     Code = "code_paused"      // the name has had too many wrong codes of late
	BadPupilName   Code = "bad_pupil_name"   // `name` begins one that is not 1 to `limit` printable characters
	NameTaken      Code = "name_taken"       // another pupil has the `name`
	ClassFull      Code = "class_full"       // a class has `limit` pupils, rounds, or games in a round
	TooManyClasses Code = "too_many_classes" // there are `limit` classes
)

// The codes of a backup.
const (
	NotBackup      Code = "not_backup"       // the file is something else
	BackupDamaged  Code = "backup_damaged"   // the backup is damaged or cut short
	BackupNewer    Code = "backup_newer"     // a newer Tengen saved the backup
	BackupTooLarge Code = "backup_too_large" // the backup would be over `limit` MB
)
