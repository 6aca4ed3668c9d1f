"""A class, a family or friends that last: their members, marks and words to practise."""
