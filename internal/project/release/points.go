package release

// PointRun is one model, measured on the fifth of one source's marked reviews that nothing learns from.
type PointRun struct {
	Source  string `json:"source"`
	Model   string `json:"model"`
	Reviews int    `json:"reviews"`
	// Own is true of our own invented reviews, which the pooled figures leave out.
	Own bool `json:"own,omitempty"`
	// Two spans match if they are of one kind, and share half of the shorter.
	Complaints Matches `json:"complaints"`
	Praise     Matches `json:"praise"`
	Requests   Matches `json:"requests"`
	// Counts are of the pairs of a review and a specific topic that it complains of, which is what a report counts.
	Counts Matches `json:"counts"`
	// Topics counts the matched opinions.
	Topics Tally `json:"topics"`
	// NoComplaint and NoPraise count the reviews that have none. It is right to find none.
	NoComplaint Tally `json:"no_complaint"`
	NoPraise    Tally `json:"no_praise"`
}

// Plus pools two runs.
func (r PointRun) Plus(s PointRun) PointRun {
	return PointRun{
		Model: s.Model, Reviews: r.Reviews + s.Reviews,
		Complaints: r.Complaints.Plus(s.Complaints), Praise: r.Praise.Plus(s.Praise), Requests: r.Requests.Plus(s.Requests),
		Counts: r.Counts.Plus(s.Counts), Topics: r.Topics.Plus(s.Topics),
		NoComplaint: r.NoComplaint.Plus(s.NoComplaint), NoPraise: r.NoPraise.Plus(s.NoPraise),
	}
}

// PointsOf pools a model's runs over the real reviews. It has no Reviews where the model was not measured.
func (r *Results) PointsOf(model string) (all PointRun) {
	for _, run := range r.Points {
		if run.Model == model && !run.Own {
			all = all.Plus(run)
		}
	}
	return all
}
