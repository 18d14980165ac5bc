package flow

import "slices"

// writeText appends to a builder.
func (it *interpreter) writeText(_ *site, o operands) *value {
	builder := o[0]
	if len(objectsOf(builder.v)) == 0 {
		builder = it.behind(builder)
	}
	objects := objectsOf(builder.v)
	if len(objects) == 0 {
		out := concat(append([]*value{builder.v}, o.from(1)...)...).clone()
		out.names, out.tags = builder.v.read().names, builder.v.read().tags
		it.replaceAt(builder.expr, out)
		return out
	}
	for _, box := range objects {
		if box.shape == listShape {
			return it.appendOperands(o)
		}
		before := box.whole.v
		if before == nil {
			before = textValue("")
		}
		text := concat(append([]*value{before}, o.from(1)...)...).clone()
		text.tags = before.tags
		it.set(&box.whole, text)
	}
	return builder.v
}

func (it *interpreter) appendOperands(o operands) *value {
	var elements []*value
	for _, arg := range o[1:] {
		if arg.spread {
			arg.v = elementOf(arg.v)
		}
		elements = append(elements, arg.v)
	}
	if slices.ContainsFunc(typeRows(o.at(0)), isShared) {
		it.enqueue(o[0].expr, elements)
	}
	return it.appendTo(o[0], elements)
}

func (it *interpreter) appendTo(list argument, elements []*value) *value {
	v := it.container(list.expr, list.v, listShape)
	objects := objectsOf(v)
	for _, o := range objects {
		for _, element := range elements {
			it.push(o, element, len(objects) == 1)
		}
	}
	return v
}

func (it *interpreter) extendOperands(o operands) *value {
	v := it.container(o[0].expr, o.at(0), mapShape)
	for _, to := range objectsOf(v) {
		for _, arg := range o[1:] {
			if arg.name != "" && !arg.spread {
				it.put(v, textValue(arg.name), arg.v)
			} else {
				it.extend(to, arg.v)
			}
		}
	}
	return v
}

func (it *interpreter) putOperands(o operands) *value {
	if len(o) < 3 {
		return it.appendOperands(o)
	}
	v := it.container(o[0].expr, o.at(0), mapShape)
	inner := v
	for _, key := range o[1 : len(o)-2] {
		text, _ := keyText(inner, key.v)
		next := stored(inner, text)
		if len(objectsOf(next)) == 0 {
			next = next.plusRef(it.newObject(mapShape))
			it.put(inner, key.v, next)
		}
		inner = next
	}
	it.put(inner, o.at(len(o)-2), o.at(len(o)-1))
	return v
}
