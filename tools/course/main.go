// Command course has Tengen and KataGo judge the whole-board steps of the
// lessons, writes their findings beside the positions, and says where they do
// not bear the teacher out.
//
// What the findings already hold is not searched again, so a run that is
// stopped carries on. Delete a lesson's findings to have it judged afresh.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v3"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/learn/lesson"
	"tengen/internal/safefile"
	"tengen/tools/internal/katago"
)

type commandLine struct {
	Lessons []string `arg:"" optional:"" help:"The ids of the lessons. Without any, all are judged."`
	Content string   `default:"internal/learn/lesson/content" type:"existingdir" help:"The course's folder."`
	KataGo  string   `name:"katago" default:"katago" help:"The KataGo program."`
	Model   string   `required:"" type:"existingfile" help:"KataGo's network."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var cli commandLine
	kong.Parse(&cli).FatalIfErrorf(cli.run(ctx))
}

func (c *commandLine) run(ctx context.Context) error {
	course, err := lesson.Load(os.DirFS(c.Content))
	if err != nil {
		return err
	}
	for _, id := range c.Lessons {
		if course.Lesson(id) == nil {
			return fmt.Errorf("the course has no lesson %q", id)
		}
	}
	peer := kataGo{&katago.Engine{Program: c.KataGo, Model: c.Model}}
	defer peer.Close()
	judges := panel{lesson.Tengen: tengen{engine.New(network.Embedded(), engine.Config{Threads: 1})}, lesson.KataGo: peer}
	var doubts []error
	for _, l := range course {
		if len(c.Lessons) > 0 && !slices.Contains(c.Lessons, l.ID) {
			continue
		}
		steps := slices.DeleteFunc(slices.Clone(l.Steps()), func(s *lesson.Step) bool { return !s.IsWholeBoard() })
		all := map[string]lesson.Findings{}
		for _, s := range steps {
			if stored, err := s.Findings(); err == nil { // any that are missing or stale are made below
				all[s.ID] = stored
			}
		}
		for _, s := range steps {
			if all[s.ID], err = judges.complete(ctx, s, all[s.ID]); err != nil {
				return fmt.Errorf("%s/%s: %w", l.ID, s.ID, err)
			}
			if err := c.write(l.ID, all); err != nil {
				return err
			}
			describe(l.ID+"/"+s.ID, all[s.ID])
			if err := s.Confirm(all[s.ID]); err != nil {
				doubts = append(doubts, fmt.Errorf("%s/%s: %w", l.ID, s.ID, err))
			}
		}
	}
	return errors.Join(doubts...)
}

func (c *commandLine) write(lessonID string, all map[string]lesson.Findings) error {
	data, err := yaml.Marshal(all)
	if err != nil {
		return err
	}
	return safefile.Write(filepath.Join(c.Content, lesson.FindingsFile(lessonID)), append([]byte("# Written by tools/course.\n"), data...))
}

// describe prints what each move that had a close look loses, and the reply to it.
func describe(name string, f lesson.Findings) {
	fmt.Println(name, f.Favourite)
	var lines []string
	for line, outlook := range f.After {
		if outlook.Close {
			lines = append(lines, fmt.Sprintf("%6.1f %5.1f  %s: %s\n", f.Loss(line, lesson.Tengen), f.Loss(line, lesson.KataGo), line, strings.Join(outlook.Reply, " ")))
		}
	}
	slices.Sort(lines)
	fmt.Print(strings.Join(lines, ""))
}
