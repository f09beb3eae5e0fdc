package bench

// Baseline is the documented cost of a workload in the Python programs that clast takes after. It was
// measured on another machine, so a ratio to it is a guide and no more.
type Baseline struct {
	Workload string
	Metric
}

// Baselines lists the workloads that have one.
func Baselines() []Baseline {
	return []Baseline{
		{"Rock/plain", Metric{3.0, "ms/rock"}},
		{"Rock/buried", Metric{3.5, "ms/rock"}},
		{"Rock/faceted", Metric{1.7, "ms/rock"}},
		{"Bar/unique", Metric{50e9, "ns/op"}},
		{"Bar/warm", Metric{50e9, "ns/op"}},
	}
}
