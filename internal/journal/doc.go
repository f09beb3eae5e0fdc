// Package journal lets stopped work resume. It appends to streams, which are files that only grow,
// and logs checkpoints: how much work is done, and the length and checksum of each stream so far.
//
// This is what a power cut might leave of a run that appends each tile to two streams:
//
//	stream A  [header|=tile 0=|=tile 1=|=tile 2=|=til???=|=tile
//	stream B         |=tile 0=|=tile 1=|=tile 2=|=tile 3=|=t
//	                          :                 :        :
//	the log                {done 1}          {done 3} {done 4}    {do
//	                          :                 :        :          :
//	Open finds             a match           a match  A's sum    half a
//	                                            :     is wrong    line
//	                                            v
//	                          Open cuts the streams and the log here,
//	                          and the caller goes on with tile 3
//
// [Open] checks each checkpoint against the bytes that the streams really hold. So nothing needs to
// reach the disk in any order, and nothing is ever synced.
//
// A whole run goes through these states. Stopped in any of them, it is simply started again.
//
//	Open ---> append a piece of work ---> Advance, which may Save
//	                ^                        |
//	                +------------------------+
//	                                         | no work is left
//	                                         v
//	               fill the header, add a trailer after the stream
//	               (neither is logged: a resumed run writes them again)
//	                                         |
//	                                         v
//	               package publish renames the stream's file into place
//
// The streams of two journals can be joined end to end, which is how shards are merged.
package journal
