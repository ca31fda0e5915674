"""Questions for the solver, which sees every card."""
