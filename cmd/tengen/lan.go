package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"

	"rsc.io/qr"
)

// announceOnLAN prints the link for other devices, with its QR code, and returns it.
func announceOnLAN(listener net.Listener) (string, error) {
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	hosts := []netip.Addr{bound.Addr().Unmap()}
	if hosts[0].IsLoopback() {
		return "", errors.New("other devices cannot reach a loopback address: with --lan, give --addr as :PORT")
	}
	if hosts[0].IsUnspecified() {
		if hosts = networkAddresses(); len(hosts) == 0 {
			return "", errors.New("this computer is on no network: connect it, or leave out --lan")
		}
	}
	link := func(host netip.Addr) string { return "http://" + netip.AddrPortFrom(host, bound.Port()).String() + "/" }
	code, err := qr.Encode(link(hosts[0]), qr.L)
	if err != nil {
		return "", err
	}
	if enableEscapes(os.Stderr) {
		fmt.Fprint(os.Stderr, drawQR(code))
	}
	fmt.Fprintln(os.Stderr, "Other devices on this network:", link(hosts[0]))
	for _, host := range hosts[1:] {
		fmt.Fprintln(os.Stderr, "  or, on another of this computer's networks:", link(host))
	}
	return link(hosts[0]), nil
}

// networkAddresses returns this computer's IPv4 addresses, the likeliest Wi-Fi first.
func networkAddresses() (hosts []netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // none is reported by the caller
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
			hosts = append(hosts, prefix.Addr())
		}
	}
	// Homes use 192.168 and schools 10; 172.16 is more often a container's bridge.
	rank := func(host netip.Addr) int { return slices.Index([]byte{172, 10, 192}, host.As4()[0]) }
	slices.SortStableFunc(hosts, func(a, b netip.Addr) int { return cmp.Compare(rank(b), rank(a)) })
	return hosts
}

// drawQR puts two rows of modules on a line, black on white whatever the terminal's colours.
func drawQR(code *qr.Code) string {
	const margin = 3
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var text strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		text.WriteString("\x1b[30;107m")
		for x := -margin; x < code.Size+margin; x++ {
			text.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
