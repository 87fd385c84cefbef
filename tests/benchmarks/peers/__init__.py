"""The lab's models as a researcher would write them in PyTorch or JAX.

A model is a function of a framework and of reclab's own settings. It returns its weights and its loss.
"""
