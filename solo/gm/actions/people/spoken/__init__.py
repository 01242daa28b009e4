"""Words that are deeds: offers, deals, promises, threats and jobs for a companion."""
