"""RulesPal: ask about a board game's rules, browse them, and check a move against them."""
