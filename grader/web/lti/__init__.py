"""Opening the classroom from a learning platform, and sending marks back, by LTI 1.3.

pylti1p3 makes and checks every token. These modules say what a launch means for a class.
"""
