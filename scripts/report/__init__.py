"""The checks of report.html that check-report.py makes in a browser."""
