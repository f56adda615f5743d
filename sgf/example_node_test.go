package sgf_test

import (
	"fmt"

	"tengen/sgf"
)

func ExampleNode_InsertChild() {
	records, _ := sgf.Parse([]byte("(;SZ[9](;B[aa])(;B[bb];W[cc]))"), "")
	root := records[0].Root
	second := root.Children()[1]
	root.InsertChild(0, second)
	root.InsertChild(9, second.Copy())
	fmt.Print(records[0])
	// Output:
	// (;GM[1]FF[4]CA[UTF-8]SZ[9]
	// (;B[bb];W[cc])
	// (;B[aa])
	// (;B[bb]))
}
