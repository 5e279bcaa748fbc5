"""A program that unpacks one RAR, 7z or tar archive. `unpacking.py` runs it.

These formats may be solid: reaching one file means unpacking all those before it. So the archive
is unpacked once, from start to end, and the files' bytes go one after another to standard output.
No name from the archive is ever used as a path. The last line of standard error is a JSON report
of where each file's bytes lie.

It is a process of its own because the libraries allocate what an archive's headers ask for, and
parts of them are native code. Here their memory and time can be limited, and a crash loses only
this archive. It imports nothing else of the grader, so that it starts quickly.
"""
