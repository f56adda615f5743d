package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// source has what reflection cannot see, by the import path and name of a type.
type source struct {
	// comments also has those of fields, as path.Type.Field.
	comments  map[string]string
	constants map[string][]constant
}

// constant is a value of a string type, with the comment at the end of its line.
type constant struct{ value, comment string }

func key(t reflect.Type) string { return t.PkgPath() + "." + t.Name() }

func readSource(root string) (source, error) {
	s, files := source{map[string]string{}, map[string][]constant{}}, os.DirFS(root)
	for _, folder := range []string{"board", "game", "sgf", "internal"} {
		err := fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.ParseComments|parser.SkipObjectResolution)
			if err == nil {
				s.add("tengen/"+path.Dir(name)+".", file)
			}
			return err
		})
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s source) add(prefix string, file *ast.File) {
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range group.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				s.comments[prefix+spec.Name.Name] = prose(cmp.Or(spec.Doc, group.Doc))
				if fields, ok := spec.Type.(*ast.StructType); ok {
					s.addFields(prefix+spec.Name.Name, fields)
				}
			case *ast.ValueSpec:
				if name, ok := spec.Type.(*ast.Ident); ok && group.Tok == token.CONST {
					s.addConstant(prefix+name.Name, spec)
				}
			}
		}
	}
}

func (s source) addFields(owner string, fields *ast.StructType) {
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			s.comments[owner+"."+name.Name] = prose(cmp.Or(field.Doc, field.Comment))
		}
	}
}

func (s source) addConstant(owner string, spec *ast.ValueSpec) {
	if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
		value, _ := strconv.Unquote(literal.Value) // the parser has checked it
		s.constants[owner] = append(s.constants[owner], constant{value, prose(spec.Comment)})
	}
}

var lineBreak = regexp.MustCompile(`(.)\n(.)`)

// prose joins the lines of each paragraph.
func prose(comment *ast.CommentGroup) string {
	return lineBreak.ReplaceAllString(strings.TrimSpace(comment.Text()), "$1 $2")
}

// comment returns a type's or its field's, and has it begin with the name that the API uses.
func (s source) comment(t reflect.Type, fieldName string) string {
	text, goName, name := s.comments[key(t)], t.Name(), nameOf(t)
	if fieldName != "" {
		field, _ := t.FieldByName(fieldName)
		inJSON, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		text, goName, name = s.comments[key(t)+"."+fieldName], fieldName, "`"+inJSON+"`"
	}
	return regexp.MustCompile(`^(An? )?`+goName+`\b`).ReplaceAllLiteralString(text, name)
}
