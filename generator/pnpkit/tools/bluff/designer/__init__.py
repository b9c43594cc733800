"""Lay out a new track that meets the stated distances."""
