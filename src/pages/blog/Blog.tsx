import { Card } from "../../components/Card.tsx";
import { Dialog, DialogLink } from "../../components/Dialog.tsx";
import { Icon } from "../../components/Icon.tsx";
import { PageIntro } from "../../components/PageIntro.tsx";
import { Picture } from "../../components/Picture.tsx";
import { Prose } from "../../components/Prose.tsx";
import { Steps } from "../../components/Steps.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./Blog.css?raw";

const useStyles = stylesheet(css);

export function Blog() {
  useStyles();
  const { blog, articles } = useSite();
  return (
    <>
      <div className="blog wrap">
        <PageIntro eyebrow="Blog" title={blog.heading} intro={blog.intro} />
        <ul className="blog__articles">
          {articles.map(({ slug: id, title, summary, image, photo }) => (
            <Card key={id}>
              <Picture drawing={image} photo={photo} arch />
              <div>
                <h2>
                  <DialogLink id={id}>{title}</DialogLink>
                </h2>
                <p className="quiet">{summary}</p>
                <span className="more" aria-hidden="true">
                  Lees de tips
                  <Icon name="arrow" />
                </span>
              </div>
            </Card>
          ))}
        </ul>
        <Prose text={blog.note} />
      </div>
      {articles.map(({ slug: id, title, summary, image, photo, tips }) => (
        <Dialog key={id} id={id} title={title}>
          <div className="blog__summary">
            <Picture drawing={image} photo={photo} />
            <p>{summary}</p>
          </div>
          <Steps steps={tips} />
        </Dialog>
      ))}
    </>
  );
}
