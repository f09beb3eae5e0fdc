package publish

// WriteBytes is [Folder.Write] for a file that is in memory.
func (f *Folder) WriteBytes(name string, content []byte) error {
	return cannotWrite(f.path(name), f.writeOpen(workDir, []string{name}, func(files []*OpenFile) error {
		_, err := files[0].Write(content)
		return err
	}))
}
