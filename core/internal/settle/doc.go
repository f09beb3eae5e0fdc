// Package settle makes rocks solid. Each rock takes its place in turn among fixed earlier ones: where it
// was drawn if it has room, else on the bed nearby, else on top of the others. docs/contact.md has the
// contract.
//
// In a pile each rock depends on earlier ones, and they on others, without end. To let a window be made
// alone, the ground is cut into sections, which settle in three rounds:
//
//	┌───────┬─────────────┬───────┐
//	│       │    seam     │       │   1. Each block settles alone. It keeps clear of its edges,
//	│   ┌───┴─────────────┴───┐   │      and passes on the rocks that were drawn near them.
//	├───┤                     ├───┤   2. Each seam settles those, between its two blocks. It keeps
//	│ s │                     │ s │      clear of its ends, and passes on the rocks near them.
//	│ e │        block        │ e │   3. Each crossing, at a corner of this figure, settles the
//	│ a │                     │ a │      rest, among its four blocks and four seams.
//	│ m │                     │ m │
//	├───┤                     ├───┤   No two sections of one round can touch, so a section depends
//	│   └───┬─────────────┬───┘   │   on at most four blocks of its level, in a field of any size.
//	│       │    seam     │       │
//	└───────┴─────────────┴───────┘
//
// The margin that a section keeps clear widens as its rocks arrive. A block's flank is therefore a slope,
// and the seam a V that fills as any hollow does.
//
// A block must be many times as wide as its largest rock, yet hold few rocks. So where sizes differ
// widely, they are divided into levels, each with its own grid of sections, and larger rocks go first.
//
// Sections come from the scene, never from tiles, and each is a pure function of the scene. The cache
// that keeps them, its files, and the order in which threads make them, change no result.
package settle
