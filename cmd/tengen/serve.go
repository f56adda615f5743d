package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pkg/browser"

	"tengen/internal/app"
	"tengen/internal/contest/pybot"
	"tengen/internal/front/server"
	"tengen/internal/play/bots"
	"tengen/web"
)

type serveCmd struct {
	Addr      string   `help:"Address to listen on (default: 127.0.0.1:1919)." placeholder:"HOST:PORT"`
	Data      string   `help:"Folder for games and progress (default: the user's data folder)." placeholder:"DIR" type:"path"`
	NoBrowser bool     `help:"Print the link without opening it."`
	LAN       bool     `name:"lan" help:"Let phones and other computers on this network in, and show them a QR code."`
	Host      []string `help:"A host name to answer to, such as a proxy's." placeholder:"NAME"`
	Bots      string   `help:"Folder of place_stone bots to play on the page." placeholder:"DIR" type:"existingdir"`
	Site      string   `help:"Folder of the static site, whose editor for bots is then served at /bot/." placeholder:"DIR" type:"existingdir"`
	engineFlags
}

func (c *serveCmd) Run(ctx context.Context) (err error) {
	editor, err := c.editor()
	if err != nil {
		return err
	}
	var config app.Config
	if c.Bots != "" {
		python, err := pybot.FindPython(ctx)
		if err != nil {
			return err
		}
		class := pybot.NewClass(c.Bots)
		defer class.Close()
		config.Bots = bots.Folder{Class: class, Python: python}
	}
	if config.Engine, err = c.openEngine(); err != nil {
		return err
	}
	if config.Store, err = openData(ctx, c.Data); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()
	listener, err := c.listen()
	if err != nil {
		return err
	}
	if c.LAN {
		if config.LAN, err = announceOnLAN(listener); err != nil {
			return errors.Join(err, listener.Close())
		}
	}
	application := app.New(config)
	defer application.Close()
	handler := server.New(server.Config{App: application, Page: web.Files, Editor: editor, Hosts: c.Host})

	path, err := handler.LaunchPath(ctx)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	link := "http://" + localAddress(listener) + path
	if editor != nil {
		fmt.Fprintf(os.Stderr, "Students write their bots at %s/bot/\n", strings.TrimSuffix(cmp.Or(config.LAN, "http://"+localAddress(listener)), "/"))
	}
	fmt.Fprintln(os.Stderr, "Tengen is running; press Ctrl+C to stop. This link opens your own games, so keep it to yourself:")
	stdout.Println(link)
	if !c.NoBrowser {
		go openBrowser(link)
	}
	return serve(ctx, listener, handler)
}

// editor returns nil without --site.
func (c *serveCmd) editor() (fs.FS, error) {
	if c.Site == "" {
		return nil, nil
	}
	files := os.DirFS(filepath.Join(c.Site, "bot"))
	if _, err := fs.Stat(files, "index.html"); err != nil {
		return nil, fmt.Errorf("%s has no bot/index.html: give --site the folder that the site's archive unpacks to", c.Site)
	}
	return files, nil
}

func (c *serveCmd) listen() (net.Listener, error) {
	usual := "127.0.0.1:1919"
	if c.LAN {
		usual = ":1919"
	}
	listener, err := net.Listen("tcp", cmp.Or(c.Addr, usual))
	if _, refused := errors.AsType[*os.SyscallError](err); refused {
		return nil, fmt.Errorf("%w: close any program that has the port, or choose another address with --addr %s (port 0 takes any free one)", err, strings.Replace(usual, "1919", "PORT", 1))
	} else if err != nil {
		return nil, fmt.Errorf("%w: give --addr as HOST:PORT, such as %s", err, usual)
	}
	return listener, nil
}

// localAddress is how a browser on this computer reaches the listener.
func localAddress(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return address.String()
}

func openBrowser(link string) {
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(link); err != nil {
		fmt.Fprintln(os.Stderr, "No browser opened by itself: copy the link into one.")
	}
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	httpServer := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		// Event streams end with ctx, or Shutdown would wait for them for ever.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = httpServer.Shutdown(grace) // a browser's spare connection may outlast it
	return httpServer.Close()
}
