"""The expression language of plans: `syntax` parses it, `binder` checks it, and `interpreter` runs it.

`operators/` holds all that is native. Other functions are written in the language, in guideline_plans/functions/.
"""
