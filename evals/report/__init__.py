"""An evaluation's report: its data, and that data as a page and as Markdown."""
