"""Reads the words of notes, tasks and questions.

The modules here are mechanics. Their words are each language's ``care`` and ``repeats`` parts, in
``items.language``.
"""
