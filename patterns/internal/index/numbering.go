package index

import "math/big"

// numbering gives each altered name a bit. Where imports form cycles, thousands of names reach each of thousands of files.
type numbering struct {
	byName map[string]*number
	bits   int
}

// number is a name with its bit, which is negative until the name is in a set.
type number struct {
	name string
	bit  int
}

const everythingBit = 0

func newNumbering() numbering {
	return numbering{map[string]*number{everything: {everything, everythingBit}}, 1}
}

func (n *numbering) of(names []string) []*number {
	numbers := make([]*number, len(names))
	for i, name := range names {
		if n.byName[name] == nil {
			n.byName[name] = &number{name, -1}
		}
		numbers[i] = n.byName[name]
	}
	return numbers
}

func (n *numbering) set(names []string) *big.Int {
	set := new(big.Int)
	for _, one := range n.of(names) {
		if one.bit < 0 {
			one.bit, n.bits = n.bits, n.bits+1
		}
		set.SetBit(set, one.bit, 1)
	}
	return set
}

// among returns those of some names that are in a set.
func among(numbers []*number, set *big.Int) (names []string) {
	for _, one := range numbers {
		if one.bit >= 0 && set.Bit(one.bit) == 1 {
			names = append(names, one.name)
		}
	}
	return names
}
