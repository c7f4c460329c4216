"""An optional larger model behind an OpenAI-compatible server. It explains and proposes; it never rules."""
