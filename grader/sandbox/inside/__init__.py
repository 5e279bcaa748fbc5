"""The fork server and its children. Student code can read and change all of this."""
