"""A Bayesian differential: a knowledge base, the belief that answers lead to, and an interview that can abstain."""
