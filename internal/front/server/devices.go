package server

import (
	"rsc.io/qr"

	"tengen/internal/app"
	"tengen/internal/app/access"
	"tengen/internal/fault"
	"tengen/internal/front/api"
)

const maxQRText = 500 // bytes

// Key is that of a private link. Whoever has it is the link's owner.
type Key struct {
	Key string `json:"key" jsonschema:"required"`
}

// LinkPreview says what adopting a link would do.
type LinkPreview struct {
	Outcome access.Outcome `json:"outcome"`
}

// QRText asks for a QR code.
type QRText struct {
	// Text is 1 to 500 bytes.
	Text string `json:"text" jsonschema:"required"`
}

// QRCode is a code for the page to draw.
type QRCode struct {
	// Rows have # for dark and . for light.
	Rows []string `json:"rows"`
}

// devices are the operations that lead other devices to a server, which only a server has.
var devices = []api.Operation{{
	Route:   "POST me/link",
	Summary: "Show the key of the caller's private link, which is made when first asked for",
	Handler: api.Returns(func(c *api.Call) (Key, error) {
		key, err := c.App.PrivateKey(c.Context, c.Owner)
		return Key{key}, err
	}),
}, {
	Route:   "DELETE me/link",
	Summary: "Withdraw the private link",
	Details: "Every other browser that came in by it gets `link_withdrawn` from every route, until it loads the page or drops " +
		"its cookie. The caller stays in, perhaps with a new cookie, and so does the browser in which the games began. " +
		"The link printed at start-up is withdrawn only by a caller who came in by it.",
	Handler: api.Does(func(c *api.Call) error {
		ring, err := c.App.Gate.Withdraw(c.Context, c.Keys)
		if err == nil {
			c.Keys = ring
		}
		return err
	}),
}, {
	Route:   "POST me/adopt",
	Summary: "Become the owner of a private link",
	Details: "The caller's games and progress come along, unless a link leads to them. The refusal is `bad_link`.",
	Handler: api.Takes(func(c *api.Call, link Key) (app.ProfileView, error) { return c.App.Adopt(c.Context, &c.Keys, link.Key) }),
}, {
	Route:   "POST me/adopt/preview",
	Summary: "Say what adopting a link would do with the caller's games, and change nothing",
	Details: "The refusal is `bad_link`.",
	Handler: api.Takes(func(c *api.Call, link Key) (LinkPreview, error) {
		outcome, err := c.App.Gate.Preview(c.Context, c.Keys, link.Key)
		return LinkPreview{outcome}, err
	}),
}, {
	Route:   "POST me/back",
	Summary: "Go back to the games that a link left behind; with none, change nothing",
	Handler: api.Returns(func(c *api.Call) (app.ProfileView, error) { return c.App.GoBack(c.Context, &c.Keys) }),
}, {
	Route:   "DELETE me/notice",
	Summary: "Dismiss the profile's notice",
	Handler: api.Does(func(c *api.Call) error {
		c.Keys.Notice = ""
		return nil
	}),
}, {
	Route:   "POST qr", // not GET: the text may be a private link
	Summary: "Make a QR code",
	Handler: api.Takes(drawQR),
}}

func drawQR(_ *api.Call, asked QRText) (QRCode, error) {
	if asked.Text == "" || len(asked.Text) > maxQRText {
		return QRCode{}, fault.New(fault.Malformed, "a QR code holds 1 to %d bytes of text", maxQRText)
	}
	code, err := qr.Encode(asked.Text, qr.M)
	if err != nil {
		return QRCode{}, err
	}
	rows := make([]string, code.Size)
	for y := range rows {
		row := make([]byte, code.Size)
		for x := range row {
			if row[x] = '.'; code.Black(x, y) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return QRCode{rows}, nil
}
