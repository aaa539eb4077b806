"""What every door shares: a site's settings and plans, and the one piece of code that checks a chart."""
