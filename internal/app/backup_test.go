package app_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"
	"tengen/internal/app/backup"
	"tengen/internal/fault"
	"tengen/internal/learn/study"
	"tengen/internal/store/saved"
)

func backUp(p *Person) []byte { return []byte(Content(p.App.BackUp(p.Ctx, p.Owner))) }

func restore(p *Person, file []byte) (app.RestoredView, error) {
	return p.App.Restore(p.Ctx, p.Owner, file)
}

// carry restores one person's backup as another, and then again, which must change nothing.
func carry(from, to *Person, want app.RestoredView) {
	to.T.Helper()
	file := backUp(from)
	if got := Must(restore(to, file)); got != want {
		to.T.Errorf("got %+v, want %+v", got, want)
	}
	before := backUp(to)
	if again := Must(restore(to, file)); again != (app.RestoredView{Unchanged: len(from.List())}) || !bytes.Equal(backUp(to), before) {
		to.T.Errorf("the second time gave %+v", again)
	}
}

func unpack(file []byte) string {
	return string(Must(io.ReadAll(Must(gzip.NewReader(bytes.NewReader(file))))))
}

func pack(text string) []byte {
	var file bytes.Buffer
	packer := Must(gzip.NewWriterLevel(&file, gzip.BestSpeed))
	Must(io.WriteString(packer, text))
	Must(0, packer.Close())
	return file.Bytes()
}

// travelling tells what the local player has, less what differs in a copy: ids, keys, owners, reviews and the way to a rematch.
func travelling(site *Site) string {
	account, _, _ := strings.Cut(site.Account(), "\nowner ")
	return regexp.MustCompile(`key \w+|\b[A-Z2-7]{16}\b|, owner "\w*"|(?m)^  (watch token|review:|rematch) .*\n`).ReplaceAllString(account, "")
}

func TestABackupCarriesAllThatAnyReleaseStored(t *testing.T) {
	old := NewSite(t)
	for version := range schemaVersion(old) {
		old.Load(Must(os.ReadFile(released(version+1, "db"))))
		from, to := old.As(access.LocalOwner), NewSite(t).As(access.LocalOwner)
		carry(from, to, app.RestoredView{Added: len(from.List()), Progress: true})
		if to.Restart(); travelling(to.Site) != travelling(old) {
			t.Errorf("got\n%s\nwant\n%s", travelling(to.Site), travelling(old))
		}
		carry(to, from, app.RestoredView{Unchanged: len(from.List())})
	}
}

func TestAGameGoesOnWhereverItWasPlayedLast(t *testing.T) {
	laptop, phone := NewSite(t).Person().Begin(Friends5x5), &Seat{Person: NewSite(t).Person()}
	laptop.Play("cc")
	carry(laptop.Person, phone.Person, app.RestoredView{Added: 1})
	phone.ID = phone.List()[0].ID
	phone.Act("move bb")
	carry(laptop.Person, phone.Person, app.RestoredView{Unchanged: 1})
	carry(phone.Person, laptop.Person, app.RestoredView{Updated: 1})
	if laptop.Act("move dd"); len(laptop.Moves) != 3 || laptop.List()[0].Moves != 3 {
		t.Errorf("the laptop has %v", laptop.Moves)
	}

	phone.Play("aa")
	carry(phone.Person, laptop.Person, app.RestoredView{Added: 1})
	carry(laptop.Person, phone.Person, app.RestoredView{Added: 1, Unchanged: 1})
	laptop.Delete()
	carry(phone.Person, laptop.Person, app.RestoredView{Added: 1, Unchanged: 1})
}

func TestAStudyIsReplacedOnlyByOneThatHoldsAllOfIt(t *testing.T) {
	laptop, other := NewSite(t).Person().Open("(;SZ[9];B[cc])"), NewSite(t).Person()
	carry(laptop.Person, other, app.RestoredView{Added: 1})
	phone := other.Desk(other.List()[0].ID)
	phone.Edit(`"type": "comment", "text": "one"`)
	carry(other, laptop.Person, app.RestoredView{Updated: 1})
	laptop.WantText("(;SZ[9]C[one];B[cc])")
	laptop.Refused("stale", Err(laptop.Try(`"type": "comment", "text": "unseen"`)))

	phone.Edit(`"type": "comment", "text": "two"`)
	carry(other, laptop.Person, app.RestoredView{Added: 1})
	laptop.WantText("(;SZ[9]C[one];B[cc])")
}

func TestProgressIsJoined(t *testing.T) {
	site := NewSite(t)
	laptop, phone := site.Person(), site.Person()
	laptop.Rename("Heron")
	phone.Rename("Crane")
	Must(laptop.AnswerStep("snapback/edge", "ei di ei"))
	Must(phone.AnswerStep("capture/centre", "fe"))
	laptop.Solve(laptop.NextPuzzle("capture").ID)
	rating := laptop.Solve(laptop.NextPuzzle("escape").ID).Standing.Rating
	phone.Solve(phone.NextPuzzle("net").ID)
	carry(laptop, phone, app.RestoredView{Progress: true})
	done, puzzles := Must(site.App.Learner(t.Context(), phone.Owner)).Done, Must(site.App.Puzzles(t.Context(), phone.Owner))
	if name := Must(site.App.Profile(t.Context(), phone.Owner, access.Keyring{})).Name; name != "Crane" || len(done) != 2 || puzzles.Solved != 3 || puzzles.Rating != rating {
		t.Errorf("%s has done %v, and %+v", name, done, puzzles.Standing)
	}
}

func TestFollowingALinkJoinsProgressToo(t *testing.T) {
	site := NewSite(t)
	laptop, phone := site.Person(), site.Person()
	laptop.NextPuzzle("net")
	phone.Solve(phone.NextPuzzle("capture").ID)
	want := phone.Solve(phone.NextPuzzle("escape").ID).Standing
	laptop.Check(site.App.Gate.Transfer(t.Context(), phone.Owner, laptop.Owner))
	if got := Must(site.App.Puzzles(t.Context(), laptop.Owner)).Standing; got != want || got.Solved != 2 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACopyNeverTouchesAFriendsGame(t *testing.T) {
	site := NewSite(t)
	host, guest := twoDevices(site)
	host.Act("move cc")
	copied := &Seat{Person: site.Person()} // as after losing one's cookie
	carry(host.Person, copied.Person, app.RestoredView{Added: 1})
	copied.ID = copied.List()[0].ID
	copied.Act("move bb")
	carry(copied.Person, host.Person, app.RestoredView{Added: 1})
	if guest.Reload(); len(guest.Moves) != 1 || len(guest.List()) != 1 || copied.Links.Watch == guest.Links.Watch {
		t.Errorf("the friend has %+v", guest.GameView)
	}

	guest.Do("resign")
	guest.Do("rematch")
	host.Act("rematch")
	file := unpack(backUp(guest.Person))
	if strings.Contains(file, guest.Owner) || strings.Contains(file, host.Owner) {
		t.Errorf("the file names an owner: %s", file)
	}
	stranger := site.Person()
	Must(restore(stranger, pack(strings.Replace(file, `"type":"rematch"`, `"type":"rematch","game":"`+*host.Rematch+`"`, 1))))
	if old := Must(site.App.Game(t.Context(), stranger.Owner, app.GameLink{ID: stranger.List()[1].ID})); old.Rematch != nil || len(old.Can) != 0 || old.Seats.Black.Mine {
		t.Errorf("the finished game is %+v", old)
	}
}

func TestABadFileChangesNothing(t *testing.T) {
	good := Must(os.ReadFile(sample(1, "tengen")))
	text, me := unpack(good), NewSite(t).Person()
	head, _, _ := strings.Cut(text, "\n")
	with := func(old, changed string) []byte {
		at := strings.LastIndex(text, old)
		return pack(text[:at] + changed + text[at+len(old):])
	}
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	before := backUp(me)
	for code, files := range map[fault.Code][][]byte{
		"not_backup":       {nil, []byte(KoRecord), pack(KoRecord), pack(`{"version": 1}`), []byte(text)},
		"backup_newer":     {pack(`{"format":"tengen backup","version":1000}` + "\n[]")},
		"backup_too_large": {append(bytes.Clone(good), bytes.Repeat(pack(strings.Repeat("\n", 1<<20)), backup.MaxUnpackedBytes>>20)...)},
		"backup_damaged": {
			good[:len(good)-1], good[:len(good)/2], good[:20], flipped, pack(head + "\n"), pack(text + "{}\n"), pack(text + `{"clock":1}`),
			with(`"type":"move"`, `"type":"jump"`), with(`"type":"pass"`, `"type":"undo","moves":99999999999`), with(`"size":5`, `"size":25`),
			with(`"level":2`, `"level":9`), with(`"dead":["`, `"dead":["yy","`), with(`"id":"`, `"id":"../`), with(`"at":`, `"at":-`),
			with(`"sgf":"(`, `"sgf":"`), with(`"sgf":"(`, `"sgf":"(`+strings.Repeat(";", study.MaxNodes)), with(`"rating":`, `"rating":-`),
			pack(head + "\n" + `{"progress":{"ownPuzzles":[null]}}`), with(`"name":"Heron 鷺","steps"`, `"name":"\u0000","steps"`),
		},
	} {
		for i, file := range files {
			if _, err := restore(me, file); err == nil || app.Describe(err).Code != code || !bytes.Equal(backUp(me), before) {
				t.Fatalf("%s %d: got %v, and %d games", code, i, err, len(me.List()))
			}
		}
	}
}

func TestAShortFileCannotListWithoutEnd(t *testing.T) {
	me := NewSite(t).Person()
	for _, list := range []string{`{"game":{"events":[`, `{"study":{"repairs":[`, `{"progress":{"ownPuzzles":[`} {
		_, err := restore(me, pack(unpack(backUp(me))+list+strings.Repeat("null,", 100_000)+"null]}}"))
		if err == nil || !strings.Contains(err.Error(), "lists over 100000") {
			t.Errorf("%s: %v", list, err)
		}
	}
}

func TestADamagedGameHarmsNoOtherAndIsRestored(t *testing.T) {
	for _, damage := range []string{
		`UPDATE events SET body = '{' WHERE game = ?`,
		`UPDATE games SET settings = json_set(settings, '$.size', 99) WHERE id = ?`,
	} {
		me := NewSite(t).Person()
		me.Begin(Friends5x5).Play("aa")
		lost := me.Begin(Friends5x5)
		lost.Play("bb")
		good := backUp(me)
		me.Tamper(damage, lost.ID)
		if name := Must(me.App.BackUp(me.Ctx, me.Owner)).Name; !strings.HasSuffix(name, "-without-1-damaged.tengen") {
			t.Errorf("the backup is called %s", name)
		}
		if all := Content(me.App.Collection(me.Ctx, me.Owner)); !strings.Contains(all, "B[aa]") || !strings.Contains(all, lost.ID+" is damaged") {
			t.Errorf("the download is %s", all)
		}
		for _, want := range []app.RestoredView{{Added: 1, Unchanged: 1}, {Unchanged: 2}} {
			if got := Must(restore(me, good)); got != want {
				t.Errorf("%s: got %+v, want %+v", damage, got, want)
			}
		}
	}
}

func TestABackupThatOverfillsTheListAddsNothing(t *testing.T) {
	me := NewSite(t).Person()
	text := unpack(backUp(me))
	me.Begin(Friends5x5)
	line := `{"study":{"id":"AAAAAAAAAAAAAAAA","sgf":"(;SZ[5])"}}` + "\n"
	if me.Refused("too_many_games", Err(restore(me, pack(text+strings.Repeat(line, saved.MaxListed))))); len(me.List()) != 1 {
		t.Errorf("%d are listed", len(me.List()))
	}
}

// A file with a good checksum may still have been edited. Whatever is taken of it must open.
func TestWhateverIsRestoredOpens(t *testing.T) {
	lines, site := strings.Split(strings.TrimSpace(unpack(Must(os.ReadFile(sample(1, "tengen"))))), "\n"), NewSite(t)
	random, values := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`:("[^"]*"|\d+|true)`)
	others := []string{`null`, `0`, `-1`, `3`, `19`, `""`, `"empty"`, `"white"`, `"pass"`, `"aa"`, `"ss"`, `"undo"`, `"accept"`, `"mark"`, `"resign"`, `"atari"`, `"bot"`}
	taken := 0
	for range 120 {
		line := lines[2+random.IntN(len(lines)-2)]
		places := values.FindAllStringIndex(line, -1)
		at, me := places[random.IntN(len(places))], site.Person()
		line = line[:at[0]+1] + others[random.IntN(len(others))] + line[at[1]:]
		if _, err := restore(me, pack(lines[0]+"\n{\"progress\":{}}\n"+line)); err != nil {
			me.Refused("backup_damaged", err)
			continue
		}
		taken++
		if entry := me.List()[0]; entry.Kind == saved.GameKind {
			Must(site.App.Game(me.Ctx, me.Owner, app.GameLink{ID: entry.ID}))
		}
		Content(site.App.Collection(me.Ctx, me.Owner))
		me.Check(site.App.Delete(me.Ctx, me.Owner, me.List()[0].ID, true))
	}
	if taken < 12 || taken > 108 {
		t.Errorf("%d of 120 were taken", taken)
	}
}

// BenchmarkBackup has 1,000 games of 200 events.
func BenchmarkBackup(b *testing.B) {
	site := NewSite(b)
	s := site.Person().Begin(`{"settings": {"size": 19}, "seats": {"white": {"kind": "human"}}}`)
	for i := range 200 {
		s.Play(fmt.Sprintf("%c%c", 'a'+i/2%19, 'a'+i/38+i%2*10))
	}
	start, game, _ := strings.Cut(unpack(backUp(s.Person)), `{"game":`)
	file, me := pack(start+strings.Repeat(`{"game":`+game, 1000)), site.Person()
	b.Run("restore", func(b *testing.B) {
		for b.Loop() {
			me = site.Person()
			Must(restore(me, file))
		}
	})
	b.Run("back up", func(b *testing.B) {
		for b.Loop() {
			backUp(me)
		}
	})
}
