"""What all entry points share: `DecisionService`, and a site's settings and plans."""
