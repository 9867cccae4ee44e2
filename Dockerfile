# The full image has the compiler that SQLite needs where no ready build fits.
FROM node:22 AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp && npm install --global --prefix /opt/cantina /tmp/cantina-*.tgz

FROM node:22-slim
COPY --from=build /opt/cantina /opt/cantina
RUN install -d -o node -g node /data
USER node
ENV PATH=/opt/cantina/bin:$PATH CANTINA_DATA=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:2567/api/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["cantina"]
CMD ["serve"]
