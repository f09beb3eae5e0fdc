// Package sprite holds what pixel-art stones share: their [Look], the [Canvas] that they are drawn on
// and the [Palette] that colours it. [Sheet] draws single stones as an atlas for a game engine, and
// package gravel packs them into pictures.
//
// A pixel is not a colour. It names a ramp, the eight colours of one material, and a step along that
// ramp from dark to light, so a canvas takes any palette. docs/gravel.md numbers both.
package sprite
