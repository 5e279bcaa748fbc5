# Grading a class on Windows or macOS: see docs/classes.md.
FROM python:3.13-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libseccomp2 \
    && rm -rf /var/lib/apt/lists/*
RUN --mount=target=/source pip install --no-cache-dir /source

# Docker Desktop's kernel may lack Landlock. The jail then rests on file permissions, so the bundled
# course and whatever is mounted must be closed to other users.
RUN cd /usr/local/lib/python3.13/site-packages/grader/bundled \
    && chmod go-rwx exercises solutions \
    && mkdir -m 700 /private
WORKDIR /private/work
ENTRYPOINT ["grade"]
