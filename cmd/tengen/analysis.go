package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"tengen/internal/engine"
	"tengen/internal/front/analysis"
)

type analysisCmd struct {
	playerFlags
	engineFlags

	// KataGo's own arguments, which reach these through withKataGoFlags.
	KataGoModel              string   `hidden:"" name:"katago-model"`
	KataGoConfig             []string `hidden:"" name:"katago-config" sep:"none"`
	KataGoOverrideConfig     []string `hidden:"" name:"katago-override-config" sep:"none"`
	KataGoQuitWithoutWaiting bool     `hidden:"" name:"katago-quit-without-waiting"`
	KataGoHumanModel         string   `hidden:"" name:"katago-human-model"`
	KataGoAnalysisThreads    string   `hidden:"" name:"katago-analysis-threads"`
}

func (*analysisCmd) Help() string {
	return "Speaks KataGo's analysis protocol, always at full strength; --visits (500) and --time hold for queries that " +
		"set no limit. KataGo's -model, -config and -override-config are accepted too, so that KaTrain can start it."
}

// withKataGoFlags renames the long flags that KataGo spells with one dash.
func withKataGoFlags(args []string) []string {
	if len(args) < 2 || args[1] != "analysis" {
		return args
	}
	flags := []string{"-model", "-config", "-override-config", "-quit-without-waiting", "-human-model", "-analysis-threads"}
	args = slices.Clone(args)
	for i, arg := range args {
		if slices.Contains(flags, arg) {
			args[i] = "--katago" + arg
		}
	}
	return args
}

func (c *analysisCmd) Run(ctx context.Context) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	e, err := c.engine()
	if err != nil {
		return err
	}
	// KataGo ends its start-up with the same words, and scripts wait for them.
	fmt.Fprintf(os.Stderr, "Tengen %s with the network %s. Started, ready to begin handling requests\n", version(), e.Network().Name())
	return analysis.Serve(ctx, os.Stdin, stdout, analysis.Config{
		Engine: e, Version: version(), Seed: c.Seed, Settings: settings, QuitAtOnce: c.KataGoQuitWithoutWaiting,
	})
}

// engine does not stop at a bad -model, since KaTrain passes one whatever the user wants.
func (c *analysisCmd) engine() (*engine.Engine, error) {
	if c.Model == "" && c.KataGoModel != "" {
		flags := c.engineFlags
		flags.Model = c.KataGoModel
		e, err := flags.openEngine()
		if err == nil {
			return e, nil
		}
		fmt.Fprintf(os.Stderr, "tengen: warning: using the built-in network: %v\n", err)
	}
	return c.openEngine()
}

func (c *analysisCmd) settings() (analysis.Settings, error) {
	settings := analysis.Settings{View: analysis.ForBlack}
	var pairs []string
	for _, path := range c.KataGoConfig {
		text, err := os.ReadFile(path)
		if err != nil {
			fmt.Fprintf(os.Stderr, "tengen: warning: using the default settings: %v\n", err)
			continue
		}
		settings.View = analysis.ForMover // what KataGo makes of a file that does not say
		pairs = append(pairs, strings.Split(string(text), "\n")...)
	}
	for _, list := range c.KataGoOverrideConfig {
		pairs = append(pairs, strings.Split(list, ",")...)
	}
	ignored, err := settings.SetAll(pairs)
	if err != nil {
		return settings, err
	}
	if c.KataGoHumanModel != "" {
		fmt.Fprintln(os.Stderr, "tengen: warning: -human-model is not read: humanPolicy comes from the built-in model of human play")
	}
	if c.KataGoAnalysisThreads != "" {
		ignored = append(ignored, "-analysis-threads")
	}
	if len(ignored) > 0 {
		fmt.Fprintln(os.Stderr, "tengen: warning: these settings of KataGo's are not supported, and have no effect:", printable(strings.Join(ignored, ", ")))
	}
	limits, err := c.playerConfig()
	settings.Visits, settings.Time = cmp.Or(limits.Visits, settings.Visits), cmp.Or(limits.Time, settings.Time)
	return settings, err
}
