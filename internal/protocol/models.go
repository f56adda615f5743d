package protocol

import "tengen/internal/engine/network"

// Models describes the network as KataGo lists those that it has loaded.
func Models(net *network.Network) []map[string]any {
	return []map[string]any{{"name": net.Name(), "internalName": net.Name(), "version": net.Version(), "usesHumanSLProfile": false}}
}
