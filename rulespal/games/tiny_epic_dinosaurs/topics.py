"""The headings under which the Check tab lists the checks."""

RANCHERS = "Ranchers"
ACTIONS = "Actions"
CARDS = "Contracts and research"
RANCH = "The ranch"
HERD = "Feeding, breeding and escapes"
SCORING = "Scoring"
COURSE = "Setup and rounds"
