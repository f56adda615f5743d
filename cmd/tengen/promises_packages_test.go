package main

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"
)

// addPackages adds what the packages export, as the compiler sees it.
func (s surface) addPackages(t *testing.T, names ...string) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(outputOf(t, ".", "", "go", "list", "-export", "-f", "{{.Export}}", path)))
	})
	for _, name := range names {
		pkg, err := compiled.Import("tengen/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range pkg.Scope().Names() {
			if !token.IsExported(id) {
				continue
			}
			switch object := pkg.Scope().Lookup(id); object.(type) {
			case *types.TypeName:
				s.add("Go "+name+"."+id, members(object.Type())...)
			case *types.Const:
				s.add("Go "+name, "const "+id+" "+spell(object.Type()))
			case *types.Var:
				s.add("Go "+name, "var "+id+" "+spell(object.Type()))
			default:
				s.add("Go "+name, "func "+method(object))
			}
		}
	}
}

func members(named types.Type) (parts []string) {
	if fields, ok := named.Underlying().(*types.Struct); ok {
		parts = append(parts, "struct")
		for field := range fields.Fields() {
			if field.Exported() {
				parts = append(parts, field.Name()+" "+spell(field.Type()))
			}
		}
	} else {
		parts = append(parts, spell(named.Underlying()))
	}
	if types.Comparable(named) {
		parts = append(parts, "comparable")
	}
	// A value's methods are the pointer's too, so a method may lose its star but not gain one.
	ofValue := types.NewMethodSet(named)
	for m := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if !m.Obj().Exported() {
			continue
		}
		parts = append(parts, "*"+method(m.Obj()))
		if ofValue.Lookup(nil, m.Obj().Name()) != nil {
			parts = append(parts, "."+m.Obj().Name())
		}
	}
	return parts
}

func method(f types.Object) string { return f.Name() + strings.TrimPrefix(spell(f.Type()), "func") }

// spell writes a type without its parameters' names, on which no caller relies.
func spell(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return strings.ReplaceAll(types.TypeString(t, (*types.Package).Name), partSeparator, ";")
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var list []*types.Var
	for v := range tuple.Variables() {
		list = append(list, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(list...)
}
