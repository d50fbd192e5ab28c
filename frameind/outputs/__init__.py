"""What a run writes: its folder, the report, the tables and the exports."""
